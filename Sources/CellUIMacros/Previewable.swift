/// `@Previewable`, which adds nothing to its variable since the preview around it is dropped.
enum Previewable {
    /// - Parameter context: The source of the declaration that the variable is in.
    static func expansion(in context: String) throws(MacroError) -> String {
        let types: Set<Substring> = ["struct", "class", "enum", "actor", "extension"]
        guard types.isDisjoint(with: SourceScanner.tokens(of: context)) else {
            throw MacroError(advice: "belongs on a variable inside a '#Preview'")
        }
        return ""
    }
}
