/// A point or rectangle of one view, which another's `GeometryProxy` can turn into its own coordinates.
public struct Anchor<Value> {
    /// Which point or rectangle of a view to take.
    public struct Source {
        /// Finds it in a frame that is in cells, given the scale of the view.
        let locate: (CGRect, PointScale) -> Value
    }

    /// In cells, from the window's corner.
    let value: Value
}

extension Anchor: Equatable where Value: Equatable {}
extension Anchor: Sendable where Value: Sendable {}

extension Anchor.Source where Value == CGRect {
    /// The view's whole frame.
    public static var bounds: Self { Self { frame, _ in frame } }

    /// A rectangle in the view's coordinates.
    public static func rect(_ rect: CGRect) -> Self {
        Self { $1.cells(rect).offsetBy(dx: $0.minX, dy: $0.minY) }
    }
}

extension Anchor.Source where Value == CGPoint {
    /// A point in the view's coordinates.
    public static func point(_ point: CGPoint) -> Self {
        Self { CGPoint(x: $0.minX + point.x / $1.width, y: $0.minY + point.y / $1.height) }
    }

    /// A point given as fractions of the view's size.
    public static func unitPoint(_ point: UnitPoint) -> Self {
        Self { frame, _ in
            CGPoint(x: frame.minX + point.x * frame.width, y: frame.minY + point.y * frame.height)
        }
    }

    /// The middle.
    public static var center: Self { unitPoint(.center) }
    /// The middle of the top side.
    public static var top: Self { unitPoint(.top) }
    /// The middle of the bottom side.
    public static var bottom: Self { unitPoint(.bottom) }
    /// The middle of the left side.
    public static var leading: Self { unitPoint(.leading) }
    /// The middle of the right side.
    public static var trailing: Self { unitPoint(.trailing) }
    /// The top left corner.
    public static var topLeading: Self { unitPoint(.topLeading) }
    /// The top right corner.
    public static var topTrailing: Self { unitPoint(.topTrailing) }
    /// The bottom left corner.
    public static var bottomLeading: Self { unitPoint(.bottomLeading) }
    /// The bottom right corner.
    public static var bottomTrailing: Self { unitPoint(.bottomTrailing) }
}
