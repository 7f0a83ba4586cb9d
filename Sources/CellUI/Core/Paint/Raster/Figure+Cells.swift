extension Figure {
    /// An ellipse under two rows tall takes the one row that holds its middle.
    var rows: ClosedRange<Int> {
        kind == .ellipse && bounds.height < 2
            ? Raster.cells(from: bounds.midY, to: bounds.midY)
            : Raster.cells(from: bounds.minY, to: bounds.maxY)
    }

    var columns: ClosedRange<Int> { Raster.cells(from: bounds.minX, to: bounds.maxX) }

    /// Whether there is anything to draw.
    var hasArea: Bool { bounds.width > 0 && bounds.height > 0 && !bounds.minX.isNaN && !bounds.minY.isNaN }

    /// Whether it is an ellipse so small that one character is its best likeness.
    var isDot: Bool { kind == .ellipse && bounds.height < 2 && bounds.width < 3 }

    /// The outline to fill in place of the exact one: on whole cells, and with corners that look round.
    func fillOutline(rowHeight: CGFloat) -> Path {
        guard hasArea else { return Path() }
        if kind == .ellipse && rows.count > 1 { return Path(ellipseIn: bounds) }
        var box = CGRect(
            x: columns.lowerBound, y: rows.lowerBound, width: columns.count, height: rows.count)
        if rows.count == 1 || columns.count == 1 {
            guard columns.count > 2 else { return Path(box) }
            // One row has no room for a curve, so a round end is half a cell.
            let left: CGFloat = roundCorners[0] || roundCorners[3] ? 0.5 : 0
            let right: CGFloat = roundCorners[1] || roundCorners[2] ? 0.5 : 0
            box.origin.x += left
            box.size.width -= left + right
            return Path(box)
        }
        let widest: CGFloat = min(box.width, box.height * rowHeight) / 2
        var radii: [CGFloat] = [widest, widest, widest, widest]
        if case .roundedRectangle(let given) = kind {
            // Under 2 a corner does not show. Over 3, as radii meant for points are, it cuts into padded text.
            radii = given.map { $0 > 0 ? min(max($0, 2), 3, widest) : 0 }
        }
        return Path(box, corners: radii.map { CGSize(width: $0, height: $0 / rowHeight) })
    }
}
