import CellGrid

/// The measures of a short string of printable ASCII, whose bytes are its glyphs.
struct ASCIILabel {
    /// So many glyphs fit on the stack.
    private static var longest: Int { 256 }

    let width: Int

    init?(_ string: String) {
        width = string.utf8.count
        guard width <= ASCIILabel.longest else { return nil }
        var string: String = string
        var range: (lowest: UInt8, highest: UInt8) = (.max, .min)
        string.withUTF8 { bytes in
            for byte in bytes { range = (min(range.lowest, byte), max(range.highest, byte)) }
        }
        guard range.lowest >= 0x20, range.highest < 0x7F else { return nil }
    }

    /// Draws a string that is such a label.
    static func draw(_ string: String, at point: GridPoint, with painter: Painter, pen: Pen) {
        var string: String = string
        string.withUTF8 { bytes in
            withUnsafeTemporaryAllocation(of: Glyph.self, capacity: longest) { glyphs in
                for index in bytes.indices { glyphs[index] = Glyph(rawValue: UInt32(bytes[index])) }
                _ = painter.draw(UnsafeBufferPointer(rebasing: glyphs[..<bytes.count]), at: point, pen: pen)
            }
        }
    }
}
