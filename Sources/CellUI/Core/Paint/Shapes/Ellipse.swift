/// An ellipse that fills its frame.
///
///     ▗▟██▙▖  ⢠⠒⠉⠉⠒⡄
///     ██████  ⡇    ⢸
///     ▝▜██▛▘  ⠘⠤⣀⣀⠤⠃
public struct Ellipse: InsettableShape, Sendable {
    /// Creates an ellipse.
    public init() {}

    /// The ellipse that touches each edge of the frame.
    public func path(in rect: CGRect) -> Path { Path(ellipseIn: rect) }

    /// Returns the shape with each edge moved inward.
    public func inset(by amount: CGFloat) -> some InsettableShape { InsetFigure(base: self, amount: amount) }
}

extension Shape where Self == Ellipse {
    /// An ellipse that fills its frame.
    public static var ellipse: Ellipse { Ellipse() }
}
