/// A style that tiles a picture. A terminal has no pictures, so it paints a faint foreground instead.
public struct ImagePaint: ShapeStyle {
    /// Creates the style.
    public init(
        image: Image, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1
    ) {}

    /// For the engine.
    public var _ink: _Ink { HierarchicalShapeStyle.tertiary._ink }
}

extension ShapeStyle where Self == ImagePaint {
    /// A faint foreground, in place of a tiled picture.
    public static func image(
        _ image: Image, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1
    ) -> Self {
        ImagePaint(image: image)
    }
}
