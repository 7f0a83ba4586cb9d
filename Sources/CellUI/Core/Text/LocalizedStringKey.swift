/// A title written as a literal. There are no string tables and no Markdown, so it is shown as written.
public struct LocalizedStringKey: Equatable, ExpressibleByStringInterpolation, Sendable {
    let string: String

    /// Creates a key from a string.
    public init(_ value: String) {
        string = value
    }

    /// Creates a key from a literal.
    public init(stringLiteral value: String) {
        string = value
    }
}

extension Text {
    /// Shows a key as it is written. Nothing is looked up, so the other arguments have no effect.
    @_disfavoredOverload
    public init(
        _ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil,
        comment: StaticString? = nil
    ) {
        self.init(verbatim: key.string)
    }
}
