import CellGrid

/// Marks the cells that a focused view has painted, in ways that show without colour.
struct FocusEffect {
    private static let heavyLines: [Glyph: Glyph] = Dictionary(
        uniqueKeysWithValues: zip("─│┌┐└┘╭╮╰╯├┤┬┴".unicodeScalars, "━┃┏┓┗┛┏┓┗┛┣┫┳┻".unicodeScalars).map {
            (Glyph(narrow: $0), Glyph(narrow: $1))
        })

    let frame: GridRect

    /// Each row is judged by itself, since only some may be painted in a frame.
    func paint(with painter: Painter) {
        for y in frame.intersection(painter.clip).rows {
            let row = GridRect(x: frame.minX, y: y, width: frame.width, height: 1)
            guard frame.height > 1 else { return invert(row, with: painter) }
            let first: Glyph = painter.cell(at: row.origin)?.glyph ?? .space
            if FocusEffect.heavyLines[first] != nil {
                thickenBorder(in: row, with: painter)
            } else {
                invert(GridRect(x: row.minX, y: y, width: first.width, height: 1), with: painter)
            }
        }
    }

    private func invert(_ rect: GridRect, with painter: Painter) {
        painter.updateCells(in: rect) { cell, _ in cell.attributes.formSymmetricDifference(.reverse) }
    }

    private func thickenBorder(in row: GridRect, with painter: Painter) {
        let inside: GridRect = frame.insetBy(dx: 1, dy: 1)
        painter.updateCells(in: row) { cell, point in
            guard !inside.contains(point) else { return }
            cell.glyph = FocusEffect.heavyLines[cell.glyph] ?? cell.glyph
            cell.attributes.remove(.dim)
            cell.attributes.insert(.bold)
        }
    }
}
