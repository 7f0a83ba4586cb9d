/// The declaration of a variable or a constant, in parts. Of several in one declaration, only the first is read.
struct Variable {
    private static let otherDeclarations: Set<Substring> = [
        "func", "struct", "enum", "actor", "protocol", "extension", "typealias", "init", "subscript", "case",
    ]

    let isConstant: Bool
    let isStatic: Bool
    /// As it is written, with any backticks.
    let name: Substring
    let type: Substring?
    let initialValue: Substring?
    let hasAccessors: Bool

    init(parsing source: String) throws(MacroError) {
        let tokens: [Substring] = SourceScanner.tokens(of: source)
        guard let keyword = tokens.firstIndex(where: { $0 == "var" || $0 == "let" }),
            !tokens[..<keyword].contains(where: Variable.otherDeclarations.contains),
            let name = tokens.dropFirst(keyword + 1).first, name.first != "("
        else { throw MacroError(advice: "can be applied only to a variable that has a name of its own") }
        func text(_ slice: ArraySlice<Substring>) -> Substring? {
            guard let first = slice.first, let last = slice.last else { return nil }
            return source[first.startIndex..<last.endIndex]
        }
        let annotation: ArraySlice<Substring> = tokens[(keyword + 2)...].prefix {
            $0 != "=" && $0.first != "{"
        }
        let tail: ArraySlice<Substring> = tokens[annotation.endIndex...]
        isConstant = tokens[keyword] == "let"
        isStatic = tokens[..<keyword].contains("static")
        self.name = name
        type = text(annotation.dropFirst())
        initialValue = tail.first == "=" ? text(tail.dropFirst()) : nil
        hasAccessors = tail.first?.first == "{"
    }
}
