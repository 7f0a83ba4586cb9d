/// The top or the bottom side.
@frozen public enum VerticalEdge: Int8, CaseIterable, Sendable {
    /// The two sides.
    case top, bottom

    /// A set of these sides.
    public struct Set: OptionSet, Sendable {
        /// One bit for each side.
        public let rawValue: Int8

        /// Creates a set from its bits.
        public init(rawValue: Int8) {
            self.rawValue = rawValue
        }

        /// Creates the set of one side.
        public init(_ edge: VerticalEdge) {
            rawValue = 1 << edge.rawValue
        }

        /// The top side.
        public static let top: Self = Self(VerticalEdge.top)
        /// The bottom side.
        public static let bottom: Self = Self(VerticalEdge.bottom)
        /// Both sides.
        public static let all: Self = [.top, .bottom]
    }
}
