internal import CCurses
import CellGrid

/// Hands rows of cells to ncurses.
struct RowEncoder {
    var pairs: ColorPairTable
    /// Whether emoji sequences are sent whole, or as their first emoji.
    var joinsEmoji: Bool = false
    /// Whether dim text is sent as grey. xterm dims by darkening, which does nothing to black on white.
    var graysDimText: Bool = false
    private(set) var hasMetJoinedEmoji: Bool = false

    private var encoded: [cellui_cell] = Array(repeating: cellui_cell(), count: GridSize.limit.width)

    private let hasPalette: Bool
    private let isASCIIOnly: Bool

    init(depth: ColorDepth, isASCIIOnly: Bool) {
        pairs = ColorPairTable(depth: depth)
        hasPalette = depth >= .palette
        self.isASCIIOnly = isASCIIOnly
    }

    /// Returns false if the colour pairs ran out, and some cells had to do with the default colours.
    mutating func put(_ row: ArraySlice<Cell>, at y: Int) -> Bool {
        row.withUnsafeBufferPointer { put(cells: $0, at: y) }
    }

    private mutating func put(cells row: UnsafeBufferPointer<Cell>, at y: Int) -> Bool {
        var end: Int = row.count
        while end > 0, row[end - 1].isBlank { end -= 1 }

        var hasAllColors: Bool = true
        var output: [cellui_cell] = []
        swap(&output, &encoded)
        output.withUnsafeMutableBufferPointer { output in
            var count: Int = 0
            var previous: Cell = .blank
            var pair: Int32? = 0
            for x in 0..<end where row[x].glyph != .secondHalf {
                var cell: Cell = row[x]
                // A gap between words shows no colour, and taking the last one's saves two changes of it.
                if cell.isBlank, previous.glyph != .space, previous.background == .terminalDefault,
                    row[x + 1].glyph != .space
                {
                    cell.foreground = previous.foreground
                }
                if cell.glyph == .space, previous.glyph == .space, hasPalette { cell.makeErasable() }
                if graysDimText { cell.grayIfDim() }
                if cell.foreground != previous.foreground || cell.background != previous.background {
                    pair = pairs.pair(foreground: cell.foreground, background: cell.background)
                    if pair == nil { hasAllColors = false }
                }
                output[count] = cellui_cell(
                    scalars: cell.glyph.rawValue < 0x80
                        ? (cell.glyph.rawValue, 0, 0, 0, 0) : scalars(of: cell.glyph),
                    attributes: cell.attributes.rawValue, pair: pair ?? 0)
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
        let glyph: Glyph = isASCIIOnly ? glyph.asciiFallback : glyph
        guard glyph.isCluster else { return (glyph.number, 0, 0, 0, 0) }
        let scalars: [Unicode.Scalar] = glyph.scalars
        var count: Int = scalars.count
        if !joinsEmoji, glyph.isJoinedEmoji {
            hasMetJoinedEmoji = true
            count = 1
        }
        func value(_ index: Int) -> UInt32 { index < count ? scalars[index].value : 0 }
        return (value(0), value(1), value(2), value(3), value(4))
    }
}

extension Cell {
    fileprivate var isBlank: Bool {
        glyph.rawValue == 0x20 && foreground.rawValue | background.rawValue | attributes.rawValue == 0
    }

    fileprivate mutating func grayIfDim() {
        guard attributes.intersection([.dim, .reverse]) == .dim, foreground == .terminalDefault else {
            return
        }
        attributes.remove(.dim)
        foreground = CellColor(paletteIndex: 244)
    }

    /// Turns a blank in reverse video into one with a background, which looks the same. A terminal can erase a
    /// run of those with one command, so moving a selection bar costs a few bytes and not a row of spaces.
    fileprivate mutating func makeErasable() {
        guard attributes.subtracting(.bold) == .reverse, foreground != .terminalDefault else { return }
        // Bold brightens the first eight colours in some terminals, but never as a background.
        guard !attributes.contains(.bold) || foreground.paletteIndex ?? 8 >= 8 else { return }
        self = Cell(glyph: .space, background: foreground)
    }
}
