/// Draws horizontal and vertical lines with box characters, joined wherever they meet.
struct BoxStroke {
    /// The bits say which way lines leave the cell: 1 up, 2 right, 4 down, 8 left.
    private(set) var raster: Raster

    private static let light: [Unicode.Scalar] = Array(" │─└││┌├─┘─┴┐┤┬┼".unicodeScalars)
    private static let round: [Unicode.Scalar] = Array(" │─╰││╭├─╯─┴╮┤┬┼".unicodeScalars)
    private static let heavy: [Unicode.Scalar] = Array(" ┃━┗┃┃┏┣━┛━┻┓┫┳╋".unicodeScalars)
    private static let dashed: [Unicode.Scalar: Unicode.Scalar] = ["─": "╌", "│": "╎", "━": "╍", "┃": "╏"]

    /// The masks of a box's corners, clockwise from the top left.
    static let cornerMasks: [UInt8] = [6, 12, 9, 3]

    static func scalar(for mask: UInt8, isRound: Bool, isHeavy: Bool, isDashed: Bool) -> Unicode.Scalar {
        let solid: Unicode.Scalar = (isRound ? round : isHeavy ? heavy : light)[Int(mask)]
        return isDashed ? dashed[solid] ?? solid : solid
    }

    /// The round form of a square corner.
    static func rounding(_ scalar: Unicode.Scalar) -> Unicode.Scalar? {
        cornerMasks.first { light[Int($0)] == scalar }.map { round[Int($0)] }
    }

    /// A box on the outermost of these cells.
    init(columns: ClosedRange<Int>, rows: ClosedRange<Int>, clip: CGRect) {
        raster = Raster(
            covering: CGRect(
                x: columns.lowerBound, y: rows.lowerBound, width: columns.count, height: rows.count),
            within: clip)
        for y in [rows.lowerBound, rows.upperBound] { join(columns, inRow: y) }
        for x in [columns.lowerBound, columns.upperBound] { join(rows, inColumn: x) }
    }

    /// Fails if a line slopes. A line along the right or bottom of the drawing or the frame goes inside it.
    init?(_ lines: [Polyline], frame: CGRect, clip: CGRect) {
        let tolerance: CGFloat = .tolerance
        guard
            lines.lazy.flatMap(\.segments).allSatisfy({ min(abs($0.x - $1.x), abs($0.y - $1.y)) < tolerance })
        else { return nil }
        let bounds: CGRect = lines.bounds
        raster = Raster(covering: bounds.insetBy(dx: -1, dy: -1), within: clip)
        let right: CGFloat = bounds.width > tolerance ? bounds.maxX : frame.maxX
        let bottom: CGFloat = bounds.height > tolerance ? bounds.maxY : frame.maxY

        func cells(_ one: CGFloat, _ other: CGFloat, farEdge: CGFloat) -> ClosedRange<Int> {
            let ends: [Int] = [one, other].map {
                Int(($0 + (abs($0 - farEdge) < tolerance ? -2 : 2) * tolerance).rounded(.down))
            }
            return min(ends[0], ends[1])...max(ends[0], ends[1])
        }
        for (start, end) in lines.lazy.flatMap(\.segments) {
            let columns: ClosedRange<Int> = cells(start.x, end.x, farEdge: right)
            let rows: ClosedRange<Int> = cells(start.y, end.y, farEdge: bottom)
            if abs(start.x - end.x) >= tolerance { join(columns, inRow: rows.lowerBound) }
            if abs(start.y - end.y) >= tolerance { join(rows, inColumn: columns.lowerBound) }
        }
    }

    private mutating func join(_ columns: ClosedRange<Int>, inRow y: Int) {
        for x in Range(columns).clamped(to: raster.columns) {
            raster[x, y] |= BoxStroke.directions(at: x, of: columns, backward: 8, forward: 2)
        }
    }

    private mutating func join(_ rows: ClosedRange<Int>, inColumn x: Int) {
        for y in Range(rows).clamped(to: raster.rows) {
            raster[x, y] |= BoxStroke.directions(at: y, of: rows, backward: 1, forward: 4)
        }
    }

    private static func directions(at cell: Int, of line: ClosedRange<Int>, backward: UInt8, forward: UInt8)
        -> UInt8
    {
        guard line.count > 1 else { return backward | forward }
        return (cell > line.lowerBound ? backward : 0) | (cell < line.upperBound ? forward : 0)
    }
}
