/// A rectangle whose shorter sides are half circles. In one row, behind and around a padded label:
///
///     ▐tag▌  (tag)
public struct Capsule: InsettableShape, Sendable {
    /// The curve of the ends, which is finer than a cell can show.
    public var style: RoundedCornerStyle

    /// Creates a capsule.
    public init(style: RoundedCornerStyle = .continuous) {
        self.style = style
    }

    /// The edges of the frame, with the corners as round as they can be.
    public func path(in rect: CGRect) -> Path {
        var path = Path(roundedRect: rect, cornerRadius: .infinity)
        path.figure?.kind = .capsule
        return path
    }

    /// Returns the shape with each edge moved inward.
    public func inset(by amount: CGFloat) -> some InsettableShape { InsetFigure(base: self, amount: amount) }
}

extension Shape where Self == Capsule {
    /// A capsule that fills its frame.
    public static var capsule: Capsule { Capsule() }

    /// A capsule that fills its frame.
    public static func capsule(style: RoundedCornerStyle) -> Capsule { Capsule(style: style) }
}
