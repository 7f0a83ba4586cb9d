/// The horizontal or the vertical dimension.
@frozen public enum Axis: Int8, CaseIterable, Sendable, CustomStringConvertible {
    /// Along a row.
    case horizontal
    /// Down a column.
    case vertical

    /// A set of axes.
    public struct Set: OptionSet, Sendable {
        /// One bit for each axis.
        public let rawValue: Int8

        /// Creates a set from its bits.
        public init(rawValue: Int8) {
            self.rawValue = rawValue
        }

        /// The horizontal axis.
        public static let horizontal: Axis.Set = Axis.Set(rawValue: 1)
        /// The vertical axis.
        public static let vertical: Axis.Set = Axis.Set(rawValue: 2)

        func includes(_ axis: Axis) -> Bool { contains(axis == .horizontal ? .horizontal : .vertical) }
    }

    /// "horizontal" or "vertical".
    public var description: String { self == .horizontal ? "horizontal" : "vertical" }

    var other: Axis { self == .horizontal ? .vertical : .horizontal }
}

extension CGSize {
    init(along axis: Axis, _ length: CGFloat, across breadth: CGFloat) {
        self =
            axis == .horizontal
            ? CGSize(width: length, height: breadth) : CGSize(width: breadth, height: length)
    }

    subscript(axis: Axis) -> CGFloat {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }
}

extension CGPoint {
    init(along axis: Axis, _ position: CGFloat, across offset: CGFloat) {
        self = axis == .horizontal ? CGPoint(x: position, y: offset) : CGPoint(x: offset, y: position)
    }

    subscript(axis: Axis) -> CGFloat {
        get { axis == .horizontal ? x : y }
        set { if axis == .horizontal { x = newValue } else { y = newValue } }
    }
}
