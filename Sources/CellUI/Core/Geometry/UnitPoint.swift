/// A point in a view, as fractions of its width and height.
public struct UnitPoint: Hashable, Sendable {
    /// The fraction of the width.
    public var x: CGFloat
    /// The fraction of the height.
    public var y: CGFloat

    /// Creates a point from two fractions.
    public init(x: CGFloat, y: CGFloat) {
        self.x = x
        self.y = y
    }

    /// Creates the origin.
    public init() {
        self.init(x: 0, y: 0)
    }

    /// The origin.
    public static var zero: UnitPoint { UnitPoint(x: 0, y: 0) }
    /// The middle.
    public static var center: UnitPoint { UnitPoint(x: 0.5, y: 0.5) }
    /// The middle of the leading side.
    public static var leading: UnitPoint { UnitPoint(x: 0, y: 0.5) }
    /// The middle of the trailing side.
    public static var trailing: UnitPoint { UnitPoint(x: 1, y: 0.5) }
    /// The middle of the top side.
    public static var top: UnitPoint { UnitPoint(x: 0.5, y: 0) }
    /// The middle of the bottom side.
    public static var bottom: UnitPoint { UnitPoint(x: 0.5, y: 1) }
    /// The top leading corner.
    public static var topLeading: UnitPoint { UnitPoint(x: 0, y: 0) }
    /// The top trailing corner.
    public static var topTrailing: UnitPoint { UnitPoint(x: 1, y: 0) }
    /// The bottom leading corner.
    public static var bottomLeading: UnitPoint { UnitPoint(x: 0, y: 1) }
    /// The bottom trailing corner.
    public static var bottomTrailing: UnitPoint { UnitPoint(x: 1, y: 1) }
}
