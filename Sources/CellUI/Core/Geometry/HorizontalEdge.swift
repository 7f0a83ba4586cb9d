/// The leading or the trailing side.
@frozen public enum HorizontalEdge: Int8, CaseIterable, Sendable {
    /// The two sides.
    case leading, trailing

    /// A set of these sides.
    public struct Set: OptionSet, Sendable {
        /// One bit for each side.
        public let rawValue: Int8

        /// Creates a set from its bits.
        public init(rawValue: Int8) {
            self.rawValue = rawValue
        }

        /// Creates the set of one side.
        public init(_ edge: HorizontalEdge) {
            rawValue = 1 << edge.rawValue
        }

        /// The side where a row starts.
        public static let leading: Self = Self(HorizontalEdge.leading)
        /// The side where a row ends.
        public static let trailing: Self = Self(HorizontalEdge.trailing)
        /// Both sides.
        public static let all: Self = [.leading, .trailing]
    }
}
