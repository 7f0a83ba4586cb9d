/// The expansion of `@Entry`: a private key type, and accessors that go through it.
struct Entry {
    /// The protocol of the keys, by the type that is extended.
    private static let keyProtocols: [Substring: String] = [
        "EnvironmentValues": "EnvironmentKey", "ContainerValues": "ContainerValueKey",
        "Transaction": "TransactionKey", "FocusedValues": "FocusedValueKey",
    ]

    /// Keeps a declaration that has been refused from causing further errors as a stored property.
    static let placeholderAccessors: String = "get { fatalError() }"

    let key: String
    let accessors: String

    /// - Parameter context: The source of the declaration that the variable is in.
    init(_ variable: Variable, in context: String) throws(MacroError) {
        let header: [Substring] = Array(SourceScanner.tokens(of: context).drop { $0 != "extension" })
        let extended: Substring? = header.prefix { $0 != ":" && $0.first != "{" }.last
        guard let keyProtocol = extended.flatMap({ Entry.keyProtocols[$0] }) else {
            throw MacroError(
                advice:
                    "belongs in an extension of EnvironmentValues, ContainerValues, Transaction or FocusedValues"
            )
        }
        if variable.isConstant { throw MacroError(advice: "needs a 'var', not a 'let'") }
        if variable.isStatic { throw MacroError(advice: "cannot be applied to a static property") }
        if variable.hasAccessors { throw MacroError(advice: "writes the accessors itself; remove these") }

        let isEscaped: Bool = variable.name.first == "`"
        let name: String = isEscaped ? "`__Key_\(variable.name.dropFirst())" : "__Key_\(variable.name)"
        let member: String =
            extended == "FocusedValues"
            ? try Entry.valueType(of: variable) : try Entry.defaultValue(of: variable)
        key = "private struct \(name): CellUI.\(keyProtocol) {\n    \(member)\n}"
        accessors = "get { self[\(name).self] }\nset { self[\(name).self] = newValue }"
    }

    /// The default is stored, and not computed, so that its type can be inferred. Nothing writes to it.
    private static func defaultValue(of variable: Variable) throws(MacroError) -> String {
        guard variable.initialValue != nil || variable.wrappedType != nil else {
            throw MacroError(advice: "needs a default value, unless the type is optional")
        }
        let annotation: String = variable.type.map { ": \($0)" } ?? ""
        return "nonisolated(unsafe) static var defaultValue\(annotation) = \(variable.initialValue ?? "nil")"
    }

    private static func valueType(of variable: Variable) throws(MacroError) -> String {
        guard let type = variable.wrappedType, variable.initialValue ?? "nil" == "nil" else {
            throw MacroError(advice: "in FocusedValues needs an optional type, and no default value")
        }
        return "typealias Value = \(type)"
    }
}

extension Variable {
    /// What is inside the type, if that is written as an optional.
    fileprivate var wrappedType: Substring? {
        // The question mark of `() -> Int?` belongs to the result.
        guard let type, !SourceScanner.tokens(of: String(type)).contains("->") else { return nil }
        if type.last == "?" || type.last == "!" { return type.dropLast() }
        return type.hasPrefix("Optional<") ? type.dropFirst("Optional<".count).dropLast() : nil
    }
}
