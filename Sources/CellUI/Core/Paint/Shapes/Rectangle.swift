/// A rectangle that fills its frame.
///
///     █████  ┌───┐
///     █████  └───┘
public struct Rectangle: InsettableShape, Sendable {
    /// Creates a rectangle.
    public init() {}

    /// The edges of the frame.
    public func path(in rect: CGRect) -> Path { Path(rect) }

    /// For the engine.
    public func _outline(in rect: CGRect, rowHeight: CGFloat) -> _Outline {
        var path = Path(rect)
        path.figure = Figure(kind: .roundedRectangle(radii: [0, 0, 0, 0]), bounds: rect)
        return _Outline(path: path)
    }

    /// Returns the shape with each edge moved inward.
    public func inset(by amount: CGFloat) -> some InsettableShape { InsetFigure(base: self, amount: amount) }
}

extension Shape where Self == Rectangle {
    /// A rectangle that fills its frame.
    public static var rect: Rectangle { Rectangle() }
}
