/// Fills a path in quarters of a cell. The bits are top left, top right, bottom left, bottom right.
enum QuadrantFill {
    static var whole: UInt8 { 0b1111 }

    /// The character for each mask.
    static let blocks: [Unicode.Scalar] = Array(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█".unicodeScalars)

    static func raster(of path: Path, style: FillStyle, rowHeight: CGFloat, clip: CGRect) -> Raster {
        let lines: [Polyline] = Polyline.flattening(path.figure?.fillOutline(rowHeight: rowHeight) ?? path)
        var raster = Raster(covering: lines.bounds, within: clip)
        guard !raster.isEmpty else { return raster }
        let halfRows: Range<Int> = 2 * raster.rows.lowerBound..<2 * raster.rows.upperBound
        let halfColumns: Range<Int> = 2 * raster.columns.lowerBound..<2 * raster.columns.upperBound
        for (halfRow, crossings) in zip(halfRows, crossings(of: lines, halfRows: halfRows)) {
            let sorted: [Crossing] = crossings.sorted { $0.x < $1.x }
            var winding: Int = 0
            for (crossing, next) in zip(sorted, sorted.dropFirst()) {
                winding += crossing.direction
                guard style.covers(winding: winding), crossing.x < next.x else { continue }
                // A quarter that an edge halves is filled at both ends of a span, so symmetry is kept.
                let span: Range<Int> = (2 * crossing.x).snappedCell..<(-(-2 * next.x).snappedCell)
                for halfColumn in span.clamped(to: halfColumns) {
                    raster[halfColumn >> 1, halfRow >> 1] |= 1 << UInt8((halfRow & 1) * 2 + halfColumn & 1)
                }
            }
        }
        return raster
    }

    private struct Crossing {
        let x: CGFloat
        let direction: Int
    }

    /// Where the edges cross the middle of each half row.
    private static func crossings(of lines: [Polyline], halfRows: Range<Int>) -> [[Crossing]] {
        var result: [[Crossing]] = Array(repeating: [], count: halfRows.count)
        lines.forEachEdge { start, end in
            let first: Int = (2 * min(start.y, end.y)).snappedCell
            let last: Int = (2 * max(start.y, end.y)).snappedCell
            for halfRow in (first..<last).clamped(to: halfRows) {
                let fraction: CGFloat = ((CGFloat(halfRow) + 0.5) / 2 - start.y) / (end.y - start.y)
                let x: CGFloat = start.moved(toward: end, by: max(0, min(fraction, 1))).x
                result[halfRow - halfRows.lowerBound].append(
                    Crossing(x: x, direction: end.y > start.y ? 1 : -1))
            }
        }
        return result
    }
}
