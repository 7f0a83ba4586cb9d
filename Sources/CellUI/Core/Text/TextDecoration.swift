import CellGrid

extension Text {
    /// The look of an underline. Terminals that lack a pattern or a colour draw a plain line.
    public struct LineStyle: Hashable, Sendable {
        /// The shape of a line.
        public struct Pattern: Hashable, Sendable {
            let shape: UnderlineStyle

            /// One unbroken line.
            public static var solid: Pattern { Pattern(shape: .single) }
            /// Dots.
            public static var dot: Pattern { Pattern(shape: .dotted) }
            /// Dashes.
            public static var dash: Pattern { Pattern(shape: .dashed) }
            /// Dashes, which are the nearest that terminals have.
            public static var dashDot: Pattern { dash }
            /// Dashes, which are the nearest that terminals have.
            public static var dashDotDot: Pattern { dash }
            /// Two lines.
            public static var double: Pattern { Pattern(shape: .double) }
            /// A wavy line, as under a misspelt word.
            public static var curly: Pattern { Pattern(shape: .curly) }
        }

        let pattern: Pattern
        let color: Color?

        /// Creates a style. With no colour, the line has the text's own.
        public init(pattern: Pattern = .solid, color: Color? = nil) {
            self.pattern = pattern
            self.color = color
        }

        package init(_ decoration: CellDecoration?) {
            self.init(
                pattern: Pattern(shape: decoration?.underlineStyle ?? .single),
                color: decoration?.underlineColor.flatMap { Color($0) })
        }

        /// A solid line in the text's own colour.
        public static var single: LineStyle { LineStyle() }
    }
}

/// Where some text leads.
struct TextLink: Equatable, Sendable {
    let url: URL

    /// Whether the text takes the focus and clicks. If not, only the terminal knows it as a link.
    let takesInput: Bool
}

/// The parts of a text's style that few texts have. It is a class so that the others pay one word for it.
final class TextDecoration: Equatable, Sendable {
    let link: TextLink?
    let underline: Text.LineStyle?

    init(link: TextLink? = nil, underline: Text.LineStyle? = nil) {
        self.link = link
        self.underline = underline
    }

    /// This decoration, with the gaps filled from `outer`.
    func over(_ outer: TextDecoration?) -> TextDecoration {
        outer.map { TextDecoration(link: link ?? $0.link, underline: underline ?? $0.underline) } ?? self
    }

    func resolved(in environment: EnvironmentValues) -> CellDecoration? {
        guard link != nil || underline != .single else { return nil }
        var color: CellColor?
        if case .pigment(.color(let solid)) = underline?.color?._ink.resolved(in: environment).source {
            color = solid
        }
        // A terminal has nothing to resolve a relative address against.
        return CellDecoration(
            link: link.flatMap { $0.url.scheme == nil ? nil : $0.url.absoluteString },
            underlineStyle: underline?.pattern.shape ?? .single, underlineColor: color)
    }

    static func == (left: TextDecoration, right: TextDecoration) -> Bool {
        left.link == right.link && left.underline == right.underline
    }
}

extension TextStyle {
    private static let plainUnderline: TextDecoration = TextDecoration(underline: .single)

    /// Underlines, or with nil does not.
    init(underline: Text.LineStyle?) {
        self.init(.underline, underline != nil)
        decoration = underline.map {
            $0 == .single ? TextStyle.plainUnderline : TextDecoration(underline: $0)
        }
    }

    /// A link that takes input, underlined and in the tint.
    init(link url: URL) {
        self.init(.underline, true)
        ink = Ink(source: .tint)
        decoration = TextDecoration(link: TextLink(url: url, takesInput: true))
    }
}

extension EnvironmentValues {
    private struct TextDecorationKey: EnvironmentKey {
        static var defaultValue: TextDecoration? { nil }
    }

    var textDecoration: TextDecoration? {
        get { self[TextDecorationKey.self] }
        set { self[TextDecorationKey.self] = newValue }
    }
}
