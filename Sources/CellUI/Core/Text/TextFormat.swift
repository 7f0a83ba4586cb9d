/// How the lines of a text line up with one another.
@frozen public enum TextAlignment: Hashable, CaseIterable, Sendable {
    /// At their starts, middles or ends.
    case leading, center, trailing
}

extension Text {
    /// The part of the last line that gives way to "…".
    public enum TruncationMode: Hashable, Sendable {
        /// The start, the end or the middle.
        case head, tail, middle
    }

    /// A change of case.
    public enum Case: Hashable, Sendable {
        /// To capitals, or to small letters.
        case uppercase, lowercase
    }
}

/// The inherited settings that decide how a text is laid out and marked.
struct TextFormat: Equatable, EnvironmentKey {
    struct LineRange: Equatable {
        var minimum: Int = 1
        var maximum: Int?
    }

    static var defaultValue: TextFormat { TextFormat() }

    var lineRange: LineRange = LineRange()
    var truncation: Text.TruncationMode = .tail
    var alignment: TextAlignment = .leading
    var textCase: Text.Case?
    var interpretsLiterals: Bool = false
    var isSelectable: Bool = false

    /// The query itself is kept apart, so that a format stays plain data for every text to copy.
    var hasSearchQuery: Bool = false

    func cased(_ string: String) -> String {
        textCase.map { $0 == .uppercase ? string.uppercased() : string.lowercased() } ?? string
    }
}

extension EnvironmentValues {
    var textFormat: TextFormat {
        get { self[TextFormat.self] }
        set { self[TextFormat.self] = newValue }
    }

    /// Whether inline Markdown and inflection are applied in texts that were written as literals.
    var interpretsLiterals: Bool {
        get { textFormat.interpretsLiterals }
        set { textFormat.interpretsLiterals = newValue }
    }

    /// The most lines that a text may take, or nil for no limit.
    public var lineLimit: Int? {
        get { textFormat.lineRange.maximum }
        set { textFormat.lineRange.maximum = newValue }
    }

    /// Where a text that does not fit is cut.
    public var truncationMode: Text.TruncationMode {
        get { textFormat.truncation }
        set { textFormat.truncation = newValue }
    }

    /// How the lines of a text line up.
    public var multilineTextAlignment: TextAlignment {
        get { textFormat.alignment }
        set { textFormat.alignment = newValue }
    }
}

extension View {
    /// Limits each text in this view to a number of lines, or lifts the limit. Zero acts as 1.
    public func lineLimit(_ number: Int?) -> some View { lines(minimum: 1, maximum: number) }

    /// Limits each text to a number of lines, and can keep it that tall when it is shorter.
    public func lineLimit(_ limit: Int, reservesSpace: Bool) -> some View {
        lines(minimum: reservesSpace ? limit : 1, maximum: limit)
    }

    /// Keeps each text's height within a range of lines.
    public func lineLimit(_ limit: ClosedRange<Int>) -> some View {
        lines(minimum: limit.lowerBound, maximum: limit.upperBound)
    }

    /// Keeps each text at least some lines tall.
    public func lineLimit(_ limit: PartialRangeFrom<Int>) -> some View {
        lines(minimum: limit.lowerBound, maximum: nil)
    }

    /// Limits each text to a number of lines.
    public func lineLimit(_ limit: PartialRangeThrough<Int>) -> some View {
        lines(minimum: 1, maximum: limit.upperBound)
    }

    /// Sets where a text that does not fit is cut.
    public func truncationMode(_ mode: Text.TruncationMode) -> some View {
        environment(\.truncationMode, mode)
    }

    /// Sets how the lines of a text line up, within the text's own width.
    public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
        environment(\.multilineTextAlignment, alignment)
    }

    /// Shows the text in this view in capitals or in small letters.
    public func textCase(_ textCase: Text.Case?) -> some View { environment(\.textFormat.textCase, textCase) }

    private func lines(minimum: Int, maximum: Int?) -> some View {
        environment(\.textFormat.lineRange, TextFormat.LineRange(minimum: minimum, maximum: maximum))
    }
}

extension EnvironmentValues {
    /// The case that texts are shown in, or nil to leave them as they are.
    public var textCase: Text.Case? {
        get { textFormat.textCase }
        set { textFormat.textCase = newValue }
    }
}
