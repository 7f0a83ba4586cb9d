/// An outline that adapts to its frame. As a view it is filled with the foreground style.
///
/// Fills are drawn in quarters of a cell. Strokes are drawn with box characters if they are all horizontal
/// and vertical, and otherwise with Braille dots.
nonisolated public protocol Shape: Animatable, View {
    /// The outline for a frame.
    nonisolated func path(in rect: CGRect) -> Path

    /// The shape's answer to a proposal. By default it takes the offer, or 10 for nil.
    nonisolated func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize

    /// For the engine: the outline on cells that are `rowHeight` times as tall as wide.
    nonisolated func _outline(in rect: CGRect, rowHeight: CGFloat) -> _Outline
}

/// For the engine: what a shape draws.
public struct _Outline {
    var path: Path

    /// Set if the shape is a line along the path, rather than the area inside it.
    var stroke: StrokeStyle?
}

/// A shape that can shrink evenly on every side.
nonisolated public protocol InsettableShape: Shape {
    /// The type of the smaller shape.
    associatedtype InsetShape: InsettableShape

    /// Returns the shape with each edge moved inward.
    nonisolated func inset(by amount: CGFloat) -> InsetShape
}

extension Shape {
    /// The shape, filled with the foreground style.
    @MainActor public var body: _ShapeView<Self> { fill() }

    /// Takes the offer, or 10 for nil.
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { proposal.filled }

    /// For the engine.
    public func _outline(in rect: CGRect, rowHeight: CGFloat) -> _Outline { _Outline(path: path(in: rect)) }

    /// Fills the shape with a colour or gradient.
    public func fill(_ content: some ShapeStyle = .foreground, style: FillStyle = FillStyle()) -> _ShapeView<
        Self
    > {
        _ShapeView(shape: self).fill(content, style: style)
    }

    /// Draws the outline, just inside the frame. It gives way to any text that it crosses.
    public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true)
        -> _ShapeView<Self>
    {
        _ShapeView(shape: self).stroke(content, style: style)
    }

    /// Draws the outline, just inside the frame. It gives way to any text that it crosses.
    public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true)
        -> _ShapeView<Self>
    {
        stroke(content, style: StrokeStyle(lineWidth: lineWidth))
    }
}

extension InsettableShape {
    /// Draws the outline as `stroke` does, since in cells that too stays inside the frame.
    public func strokeBorder(
        _ content: some ShapeStyle = .foreground, style: StrokeStyle, antialiased: Bool = true
    ) -> _ShapeView<Self> {
        stroke(content, style: style)
    }

    /// Draws the outline as `stroke` does, since in cells that too stays inside the frame.
    public func strokeBorder(
        _ content: some ShapeStyle = .foreground, lineWidth: CGFloat = 1, antialiased: Bool = true
    ) -> _ShapeView<Self> {
        stroke(content, lineWidth: lineWidth)
    }
}

extension Path: Shape {
    /// The path itself, whatever the frame.
    public func path(in rect: CGRect) -> Path { self }
}
