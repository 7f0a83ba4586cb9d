import CellGrid

/// Eight bits for each cell of a rectangle: which quarters, Braille dots or box lines a drawing puts there.
struct Raster {
    let columns: Range<Int>
    let rows: Range<Int>
    private var masks: [UInt8]

    /// Covers the cells that both rectangles touch, so a huge drawing costs no more than what shows of it.
    init(covering bounds: CGRect, within clip: CGRect) {
        func cells(_ low: CGFloat, _ high: CGFloat) -> Range<Int> {
            low < high ? Int(low.rounded(.down))..<Int(high.rounded(.up)) : 0..<0
        }
        columns = bounds.isNull ? 0..<0 : cells(max(clip.minX, bounds.minX), min(clip.maxX, bounds.maxX))
        rows = bounds.isNull ? 0..<0 : cells(max(clip.minY, bounds.minY), min(clip.maxY, bounds.maxY))
        masks = Array(repeating: 0, count: columns.count * rows.count)
    }

    var isEmpty: Bool { masks.isEmpty }

    /// A cell outside the raster reads 0 and ignores what is written to it.
    subscript(x: Int, y: Int) -> UInt8 {
        get { index(x, y).map { masks[$0] } ?? 0 }
        set { if let index = index(x, y) { masks[index] = newValue } }
    }

    func forEachMarkedCell(_ body: (GridPoint, UInt8) -> Void) {
        for (index, mask) in masks.enumerated() where mask != 0 {
            let (row, column): (Int, Int) = index.quotientAndRemainder(dividingBy: columns.count)
            body(GridPoint(x: columns.lowerBound + column, y: rows.lowerBound + row), mask)
        }
    }

    private func index(_ x: Int, _ y: Int) -> Int? {
        guard columns.contains(x), rows.contains(y) else { return nil }
        return (y - rows.lowerBound) * columns.count + x - columns.lowerBound
    }

    /// The cells between two edges: at least the one that holds their middle.
    static func cells(from low: CGFloat, to high: CGFloat) -> ClosedRange<Int> {
        let first: Int = low.snappedCell
        let last: Int = high.snappedCell - 1
        let middle: Int = ((low + high) / 2 - 0.5).snappedCell
        return first <= last ? first...last : middle...middle
    }
}
