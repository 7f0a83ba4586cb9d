#if !canImport(Darwin)
extension NSPredicate {
    /// Creates the predicate `SELF MATCHES %@`, which apps use to test a whole string against a regular expression.
    ///
    /// Foundation reads formats on Apple's systems only, and this is the only one that works here. Another traps.
    public convenience init(format: StaticString, _ pattern: String) {
        let words: String = format.description.uppercased().filter { !$0.isWhitespace }
        precondition(
            words == "SELFMATCHES%@" || words == "SELFMATCHES[C]%@",
            "The predicate format \"\(format)\" works on Apple's systems only. Use NSPredicate(block:).")
        let options: String.CompareOptions =
            words.contains("[C]") ? [.regularExpression, .caseInsensitive] : .regularExpression
        self.init { object, _ in
            (object as? String)?.range(of: "\\A(?:\(pattern))\\z", options: options) != nil
        }
    }
}
#endif
