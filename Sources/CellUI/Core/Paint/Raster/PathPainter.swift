import CellGrid

/// Draws paths, whose coordinates count from the top left of a frame.
struct PathPainter {
    let painter: Painter
    let frame: GridRect

    /// How many times as tall as wide a cell looks.
    let rowHeight: CGFloat
    /// What stroke styles count in. Paths are always in cells.
    let scale: PointScale

    private var clip: CGRect { CGRect(painter.clip.offsetBy(dx: -frame.minX, dy: -frame.minY)) }

    /// The quarters of each cell that filling the path covers, in the frame's coordinates.
    func coverage(of path: Path, style: FillStyle) -> Raster {
        QuadrantFill.raster(of: path, style: style, rowHeight: rowHeight, clip: clip)
    }

    func fill(_ path: Path, style: FillStyle, pen: Pen) {
        if let figure = path.figure, figure.hasArea, figure.isDot {
            return painter.put(Glyph(narrow: "●"), at: middle(of: figure), pen: pen)
        }
        coverage(of: path, style: style).forEachMarkedCell { local, mask in
            let point: GridPoint = placed(local)
            guard let old = painter.cell(at: point) else { return }
            painter.fill(GridRect(x: point.x, y: point.y, width: 1, height: 1), with: pen)
            painter.restore(old, at: point, outside: mask)
            // Unlike reverse video, a block still shows when the screen is copied as plain text.
            if painter.cell(at: point) == Cell(filledWith: .foreground) {
                painter.setCell(Cell(glyph: Glyph(narrow: "█")), at: point)
            }
        }
    }

    func stroke(_ path: Path, style: StrokeStyle, pen: Pen) {
        guard style.lineWidth > 0 else { return }
        let style: StrokeStyle = scale.cells(style)
        if let figure = path.figure, figure.kind != .ellipse || figure.rows.count == 1 {
            return stroke(figure, style: style, pen: pen)
        }
        let lines: [Polyline] = Polyline.flattening(path)
        guard !lines.isEmpty else { return }
        let bounds = CGRect(x: 0, y: 0, width: frame.width, height: frame.height)
        if let box = BoxStroke(lines, frame: bounds, clip: clip) {
            return draw(box, style: style, pen: pen) { _ in style.lineJoin == .round }
        }
        BrailleStroke(lines, style: style, frame: bounds, rowHeight: rowHeight, clip: clip).raster
            .forEachMarkedCell { local, dots in
                let earlier: UInt8 = painter.cell(at: placed(local))?.glyph.brailleDots ?? 0
                putLine(BrailleStroke.scalar(for: dots | earlier), at: placed(local), pen: pen)
            }
    }

    /// Draws a glyph, with the pen's gradient spread over the frame.
    func put(_ glyph: Glyph, at local: GridPoint, pen: Pen) {
        var pen: Pen = pen
        pen.frame = frame
        painter.put(glyph, at: placed(local), pen: pen)
    }

    private func stroke(_ figure: Figure, style: StrokeStyle, pen: Pen) {
        guard figure.hasArea else { return }
        let (columns, rows): (ClosedRange<Int>, ClosedRange<Int>) = (figure.columns, figure.rows)
        let round: [Bool] = figure.roundCorners
        if figure.isDot || columns.count == 1 && rows.count == 1 {
            return putLine(round.contains(true) ? "○" : "□", at: middle(of: figure), pen: pen)
        }
        guard rows.count > 1 else {
            let y: Int = rows.lowerBound
            putLine(
                round[0] || round[3] ? "(" : "[", at: placed(GridPoint(x: columns.lowerBound, y: y)), pen: pen
            )
            putLine(
                round[1] || round[2] ? ")" : "]", at: placed(GridPoint(x: columns.upperBound, y: y)), pen: pen
            )
            return
        }
        var style: StrokeStyle = style
        // There are no heavy round corners.
        if round.contains(true) { style.lineWidth = 1 }
        draw(BoxStroke(columns: columns, rows: rows, clip: clip), style: style, pen: pen) { mask in
            BoxStroke.cornerMasks.firstIndex(of: mask).map { round[$0] } ?? false
        }
    }

    private func draw(_ box: BoxStroke, style: StrokeStyle, pen: Pen, isRound: (UInt8) -> Bool) {
        box.raster.forEachMarkedCell { local, mask in
            let scalar: Unicode.Scalar = BoxStroke.scalar(
                for: mask, isRound: isRound(mask), isHeavy: style.lineWidth >= 2, isDashed: style.isDashed)
            putLine(scalar, at: placed(local), pen: pen)
        }
    }

    /// A line is thin enough to leave text readable on a screen of pixels, so here it gives way to text.
    private func putLine(_ scalar: Unicode.Scalar, at point: GridPoint, pen: Pen) {
        guard let old = painter.cell(at: point)?.glyph, old == .space || old.isDrawing else { return }
        // Under a scale a small padding vanishes, and the line would fill the spaces between words.
        if scale.isScaled, isText(at: point, dx: -1), isText(at: point, dx: 1) { return }
        painter.put(Glyph(narrow: scalar), at: point, pen: pen)
    }

    private func isText(at point: GridPoint, dx: Int) -> Bool {
        guard let glyph = painter.cell(at: GridPoint(x: point.x + dx, y: point.y))?.glyph else {
            return false
        }
        return glyph != .space && !glyph.isDrawing
    }

    private func middle(of figure: Figure) -> GridPoint {
        let x: Int = Raster.cells(from: figure.bounds.midX, to: figure.bounds.midX).lowerBound
        return placed(GridPoint(x: x, y: figure.rows.lowerBound))
    }

    private func placed(_ local: GridPoint) -> GridPoint {
        GridPoint(x: frame.minX + local.x, y: frame.minY + local.y)
    }
}

extension PathPainter {
    @MainActor init(_ painter: Painter, for node: LayoutNode) {
        self.init(
            painter: painter, frame: node.cellFrame, rowHeight: node.environment.rowHeight,
            scale: node.pointScale)
    }
}
