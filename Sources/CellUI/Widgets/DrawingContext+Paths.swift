import CellGrid

extension DrawingContext {
    /// Fills a path, in quarters of a cell.
    public func fill(
        _ path: Path, with shading: some ShapeStyle = .foreground, style: FillStyle = FillStyle()
    ) {
        draw(path, with: shading) { $0.fill($1, style: style, pen: $2) }
    }

    /// Draws a line along a path: in box characters if it has no slope or curve, and otherwise in Braille.
    public func stroke(
        _ path: Path, with shading: some ShapeStyle = .foreground, style: StrokeStyle = StrokeStyle()
    ) {
        draw(path, with: shading) { $0.stroke($1, style: style, pen: $2) }
    }

    private func draw(_ path: Path, with shading: some ShapeStyle, _ paint: (PathPainter, Path, Pen) -> Void)
    {
        guard let painter else { return }
        let frame: GridRect = GridRect(snapping: bounds).offsetBy(dx: origin.x, dy: origin.y)
        paint(
            PathPainter(painter: painter, frame: frame, rowHeight: environment.rowHeight, scale: .cells),
            path.offsetBy(dx: -bounds.minX, dy: -bounds.minY),
            Pen(ink: shading._ink.resolved(in: environment), frame: frame))
    }
}
