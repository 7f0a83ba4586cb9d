/// One position of the screen. It is 16 bytes with no padding, so rows compare with `memcmp`.
@usableFromInline package struct Cell: Equatable, Sendable, BitwiseCopyable {
    @usableFromInline package var glyph: Glyph
    @usableFromInline package var foreground: CellColor
    @usableFromInline package var background: CellColor
    @usableFromInline package var attributes: CellAttributes

    @inlinable package static var blank: Cell { Cell(glyph: .space) }

    @inlinable package static func == (left: Cell, right: Cell) -> Bool {
        unsafeBitCast(left, to: SIMD4<UInt32>.self) == unsafeBitCast(right, to: SIMD4<UInt32>.self)
    }

    @inlinable package init(
        glyph: Glyph, foreground: CellColor = .terminalDefault, background: CellColor = .terminalDefault,
        attributes: CellAttributes = []
    ) {
        self.glyph = glyph
        self.foreground = foreground
        self.background = background
        self.attributes = attributes
    }
}

extension ArraySlice<Cell> {
    /// The characters of a row.
    package var text: String {
        var text: String = ""
        for cell in self { cell.glyph.append(to: &text) }
        return text
    }

    package func droppingTrailing(where isBlank: (Cell) -> Bool) -> ArraySlice<Cell> {
        lastIndex { !isBlank($0) }.map { self[...$0] } ?? []
    }
}
