internal import CCurses
import CellGrid

/// Hands rows of cells to ncurses.
@MainActor struct RowEncoder {
    var pairs: ColorPairTable
    /// Whether the latest row has what ncurses cannot express or place, and so got a placeholder for.
    private(set) var needsRewriting: Bool = false

    private var encoded: [cellui_cell] = Array(repeating: cellui_cell(), count: GridSize.limit.width)

    private let depth: ColorDepth
    private let adapter: CellAdapter
    /// Whether the caller can rewrite a row.
    private let isANSI: Bool

    init(depth: ColorDepth, adapter: CellAdapter, isANSI: Bool) {
        pairs = ColorPairTable(depth: depth)
        self.depth = depth
        (self.adapter, self.isANSI) = (adapter, isANSI)
    }

    /// Returns false if the colour pairs ran out, and some cells had to do with the default colours.
    mutating func put(_ row: ArraySlice<Cell>, at y: Int) -> Bool {
        row.withUnsafeBufferPointer { put(cells: $0, at: y) }
    }

    private mutating func put(cells row: UnsafeBufferPointer<Cell>, at y: Int) -> Bool {
        var end: Int = row.count
        while end > 0, row[end - 1].isBlank { end -= 1 }

        needsRewriting = false
        let (isLight, hasPalette): (Bool, Bool) = (adapter.hasLightBackground, depth >= .palette)
        var hasAllColors: Bool = true
        var output: [cellui_cell] = []
        swap(&output, &encoded)
        output.withUnsafeMutableBufferPointer { output in
            var count: Int = 0
            var previous: Cell = .blank
            var pair: Int32? = 0
            for x in 0..<end where row[x].glyph != .secondHalf {
                var cell: Cell = row[x]
                if isLight { cell.suitLightBackground(depth: depth) }
                // A gap between words shows no colour, and taking the last one's saves two changes of it.
                if cell.isBlank, previous.glyph != .space, previous.background == .terminalDefault,
                    row[x + 1].glyph != .space
                {
                    cell.foreground = previous.foreground
                }
                if cell.glyph == .space, previous.glyph == .space, hasPalette { cell.makeErasable() }
                if cell.foreground != previous.foreground || cell.background != previous.background {
                    pair = pairs.pair(foreground: cell.foreground, background: cell.background)
                    if pair == nil { hasAllColors = false }
                }
                if cell.attributes.decorationNumber != 0 { needsRewriting = isANSI }
                output[count] = cellui_cell(
                    scalars: cell.glyph.rawValue < 0x80
                        ? (cell.glyph.rawValue, 0, 0, 0, 0) : scalars(of: cell.glyph),
                    attributes: cell.attributes.plain.rawValue, pair: pair ?? 0)
                previous = cell
                count += 1
            }
            if let cells = output.baseAddress {
                cellui_screen_put_row(Int32(y), cells, Int32(count), Int32(end))
            }
        }
        swap(&output, &encoded)
        return hasAllColors
    }

    private mutating func scalars(of glyph: Glyph) -> (UInt32, UInt32, UInt32, UInt32, UInt32) {
        if isANSI, adapter.needsPlacing(glyph) {
            needsRewriting = true
            // Not a blank, or ncurses might take the row for empty and erase it along with others.
            return (glyph.isWide ? 0x3013 : 0x3F, 0, 0, 0, 0)
        }
        let glyph: Glyph = adapter.substitute(for: glyph)
        guard glyph.isCluster else { return (glyph.number, 0, 0, 0, 0) }
        let scalars: [Unicode.Scalar] = glyph.scalars
        func value(_ index: Int) -> UInt32 { index < scalars.count ? scalars[index].value : 0 }
        return (value(0), value(1), value(2), value(3), value(4))
    }
}
