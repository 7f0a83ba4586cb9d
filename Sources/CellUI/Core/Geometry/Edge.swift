/// One side of a rectangle.
@frozen public enum Edge: Int8, CaseIterable, Sendable {
    /// The four sides. Leading is the left, unless the layout direction is right to left.
    case top, leading, bottom, trailing

    /// A set of sides.
    public struct Set: OptionSet, Sendable {
        /// One bit for each side.
        public let rawValue: Int8

        /// Creates a set from its bits.
        public init(rawValue: Int8) {
            self.rawValue = rawValue
        }

        /// Creates the set of one side.
        public init(_ edge: Edge) {
            rawValue = 1 << edge.rawValue
        }

        /// The top side.
        public static let top: Edge.Set = Edge.Set(Edge.top)
        /// The side where a row starts.
        public static let leading: Edge.Set = Edge.Set(Edge.leading)
        /// The bottom side.
        public static let bottom: Edge.Set = Edge.Set(Edge.bottom)
        /// The side where a row ends.
        public static let trailing: Edge.Set = Edge.Set(Edge.trailing)
        /// The leading and trailing sides.
        public static let horizontal: Edge.Set = [.leading, .trailing]
        /// The top and bottom sides.
        public static let vertical: Edge.Set = [.top, .bottom]
        /// All four sides.
        public static let all: Edge.Set = [.horizontal, .vertical]

        static func ends(of axis: Axis) -> Edge.Set { axis == .horizontal ? .horizontal : .vertical }
    }

    var axis: Axis { self == .top || self == .bottom ? .vertical : .horizontal }

    var opposite: Edge { Edge.allCases[(Int(rawValue) + 2) % 4] }

    /// Whether coordinates start at this side.
    var isStart: Bool { self == .top || self == .leading }
}
