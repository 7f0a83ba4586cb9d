/// A shadow that a style casts. Cells are too coarse to show one.
public struct ShadowStyle: Equatable, Sendable {
    /// A shadow outside the shape.
    public static func drop(color: Color = .black, radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0) -> Self {
        ShadowStyle()
    }

    /// A shadow inside the shape.
    public static func inner(color: Color = .black, radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0) -> Self {
        ShadowStyle()
    }
}

extension ShapeStyle {
    /// Paints as this style does. The shadow has no effect in a terminal.
    public func shadow(_ style: ShadowStyle) -> some ShapeStyle { self }
}

extension ShapeStyle where Self == AnyShapeStyle {
    /// The foreground style. The shadow has no effect in a terminal.
    public static func shadow(_ style: ShadowStyle) -> some ShapeStyle { ForegroundStyle() }
}
