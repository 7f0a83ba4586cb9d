/// How a line between two subviews is drawn.
///
///     ConnectorStyle(.red, line: .heavy, arrowheads: .both)
public struct ConnectorStyle: Hashable, Sendable {
    /// The ends of a line that have an arrowhead.
    public struct Arrowheads: OptionSet, Hashable, Sendable {
        /// One bit for each end.
        public let rawValue: UInt8

        /// Creates a set from its bits.
        public init(rawValue: UInt8) {
            self.rawValue = rawValue
        }

        /// Points at the subview that the line comes from.
        public static let source: Arrowheads = Arrowheads(rawValue: 1)
        /// Points at the subview that the line goes to.
        public static let target: Arrowheads = Arrowheads(rawValue: 2)
        /// Points at both.
        public static let both: Arrowheads = [.source, .target]
    }

    /// The characters to draw with.
    public var line: BorderStyle
    /// The ends that have an arrowhead. An end with none joins the subview's border, if it has one.
    public var arrowheads: Arrowheads
    let ink: Ink

    /// Creates a style. By default it is a light line in the foreground style, which points at its target.
    public init(
        _ color: some ShapeStyle = .foreground, line: BorderStyle = .rounded, arrowheads: Arrowheads = .target
    ) {
        (ink, self.line, self.arrowheads) = (color._ink, line, arrowheads)
    }
}
