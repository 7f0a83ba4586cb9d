/// The expansion of `@Animatable`: an `animatableData` that holds a structure's stored variables.
struct AnimatableMembers {
    private static let keywords: Set<Substring> = [
        "var", "let", "func", "init", "subscript", "typealias", "struct", "class", "enum", "actor",
    ]

    private let names: [Substring]
    private let isPublic: Bool

    init(parsing source: String) throws(MacroError) {
        let header: [Substring] = SourceScanner.tokens(of: source)
        guard header.contains("struct"), let body = header.last else {
            throw MacroError(advice: "can be applied only to a struct")
        }
        isPublic = header.contains("public")
        names = try AnimatableMembers.storedVariables(
            in: SourceScanner.tokens(of: String(body.dropFirst().dropLast())))
        if names.isEmpty { throw MacroError(advice: "needs a stored 'var' to animate") }
    }

    var property: String {
        let assignments: [String] = names.enumerated().map { "newValue.assign(\($0), to: &self.\($1))" }
        return """
            \(isPublic ? "public " : "")nonisolated var animatableData: CellUI._AnimatableList {
                get { CellUI._AnimatableList(\(names.map { "self.\($0)" }.joined(separator: ", "))) }
                set { \(assignments.joined(separator: "; ")) }
            }
            """
    }

    /// Leaves out the static and the computed ones, and those with an attribute, such as `@AnimatableIgnored`.
    private static func storedVariables(in tokens: [Substring]) throws(MacroError) -> [Substring] {
        let starts: [Int] = tokens.indices.filter {
            keywords.contains(tokens[$0]) && ($0 == 0 || tokens[$0 - 1] != ".")
        }
        var names: [Substring] = []
        for (start, end) in zip(starts, starts.dropFirst() + [tokens.count]) where tokens[start] == "var" {
            let rest: ArraySlice<Substring> = tokens[(start + 1)..<end]
            let block: Substring? = rest.prefix { $0 != "=" }.first { $0.first == "{" }
            let isObserved: Bool = block.map { $0.contains("didSet") || $0.contains("willSet") } ?? true
            guard let name = rest.first, isObserved, !isExcluded(after: tokens[..<start]) else { continue }
            guard name.first != "(", !rest.contains(",") || rest.contains("<") else {
                throw MacroError(advice: "needs each variable in a declaration of its own")
            }
            names.append(name)
        }
        return names
    }

    /// Whether the modifiers at the end of `tokens` include `static` or an attribute.
    private static func isExcluded(after tokens: ArraySlice<Substring>) -> Bool {
        let access: Set<Substring> = [
            "public", "package", "internal", "fileprivate", "private", "nonisolated",
        ]
        let last: [Substring] = tokens.reversed().filter { $0.first != "(" }.drop(while: access.contains)
            .prefix(2).map { $0 }
        return last.first == "static" || last.last == "@"
    }
}
