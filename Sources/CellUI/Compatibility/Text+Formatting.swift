extension Text {
    /// Shows a value as a format style writes it.
    public init<Style: FormatStyle>(_ input: Style.FormatInput, format: Style)
    where Style.FormatOutput == String {
        self.init(verbatim: format.format(input))
    }

    /// Shows an image's character, which can then be joined to other text.
    public init(_ image: Image) {
        self.init(verbatim: image.character)
    }

    /// Which part of a date to show.
    public struct DateStyle: Equatable, Sendable {
        fileprivate let format: Date.FormatStyle

        /// The day, such as "June 3, 2019".
        public static var date: DateStyle { DateStyle(format: Date.FormatStyle(date: .long)) }
        /// The time of day, such as "11:23 PM".
        public static var time: DateStyle { DateStyle(format: Date.FormatStyle(time: .shortened)) }
    }

    /// Shows the day or the time of a date.
    public init(_ date: Date, style: DateStyle) {
        self.init(date, format: style.format)
    }
}

extension LocalizedStringKey.StringInterpolation {
    /// Adds the day or the time of a date.
    public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
        appendInterpolation(Text(date, style: style))
    }
}

// SwiftUI has these on its keys alone. The title of a control here is a plain string, which is quicker to make.
extension DefaultStringInterpolation {
    /// Adds a number as a `printf` specifier writes it.
    public mutating func appendInterpolation(_ value: some CVarArg, specifier: String) {
        appendLiteral(String(format: specifier, value))
    }

    /// Adds a value as a format style writes it.
    public mutating func appendInterpolation<Style: FormatStyle>(_ input: Style.FormatInput, format: Style)
    where Style.FormatOutput == String {
        appendLiteral(format.format(input))
    }

    /// Adds a value as a formatter writes it.
    public mutating func appendInterpolation(_ value: some Any, formatter: Formatter?) {
        appendLiteral(formatter?.string(for: value) ?? "\(value)")
    }

    /// Adds the day or the time of a date.
    public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
        appendLiteral(style.format.format(date))
    }

    /// Adds an image's character.
    public mutating func appendInterpolation(_ image: Image) {
        appendLiteral(image.character)
    }

    /// Adds a text's characters.
    @available(*, deprecated, message: "An interpolated Text loses its style. Join the parts with + instead.")
    public mutating func appendInterpolation(_ text: Text) {
        appendLiteral(text.string)
    }
}
