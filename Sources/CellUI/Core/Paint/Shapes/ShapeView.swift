import CellGrid

/// A shape with its fills and strokes, which are painted in the order that they were added.
nonisolated public struct _ShapeView<Content: Shape> {
    /// The shape that is painted.
    public let shape: Content
    var coats: [ShapeLayer] = []

    /// Fills the shape, over what is painted so far.
    public func fill(_ content: some ShapeStyle = .foreground, style: FillStyle = FillStyle()) -> Self {
        Self(shape: shape, coats: coats + [ShapeLayer(ink: content._ink, fill: style)])
    }

    /// Draws the outline, over what is painted so far.
    public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true) -> Self {
        Self(shape: shape, coats: coats + [ShapeLayer(ink: content._ink, stroke: style)])
    }

    /// Draws the outline, over what is painted so far.
    public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true) -> Self {
        stroke(content, style: StrokeStyle(lineWidth: lineWidth))
    }

    /// Turns the shape. Unlike other views, a shape can be drawn at an angle.
    public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> _ShapeView<some Shape> {
        _ShapeView<_>(shape: shape.rotation(angle, anchor: anchor), coats: coats)
    }

    /// Scales the shape. Unlike other views, a shape can be drawn at another size.
    public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> _ShapeView<some Shape> {
        _ShapeView<_>(shape: shape.scale(scale, anchor: anchor), coats: coats)
    }
}

extension _ShapeView where Content: InsettableShape {
    /// Draws the outline, over what is painted so far.
    public func strokeBorder(
        _ content: some ShapeStyle = .foreground, style: StrokeStyle, antialiased: Bool = true
    ) -> Self {
        stroke(content, style: style)
    }

    /// Draws the outline, over what is painted so far.
    public func strokeBorder(
        _ content: some ShapeStyle = .foreground, lineWidth: CGFloat = 1, antialiased: Bool = true
    ) -> Self {
        stroke(content, lineWidth: lineWidth)
    }
}

extension _ShapeView: View, PrimitiveView {
    @MainActor func makeNode(in parent: Node) -> ShapeNode<Content> { ShapeNode(shape, parent: parent) }

    @MainActor func update(_ node: ShapeNode<Content>) {
        node.update(shape, coats: coats)
    }
}

/// One fill or stroke of a shape.
struct ShapeLayer: Equatable {
    let ink: Ink
    var fill: FillStyle = FillStyle()
    var stroke: StrokeStyle?
}
