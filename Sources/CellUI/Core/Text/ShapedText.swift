import CellGrid

/// A string as glyphs, with its tabs expanded and a `Glyph.lineBreak` for each hard break.
struct ShapedText {
    private static var tabStop: Int { 8 }

    private(set) var glyphs: [Glyph] = []

    /// The width of the longest paragraph.
    private(set) var width: Int = 0
    private(set) var paragraphCount: Int = 1
    private(set) var widestCharacter: Int = 1

    /// The width of the last paragraph so far.
    private var column: Int = 0

    mutating func removeAll() {
        glyphs.removeAll(keepingCapacity: true)
        (width, paragraphCount, widestCharacter, column) = (0, 1, 1, 0)
    }

    mutating func append(_ string: String) {
        var string: String = string
        let isPlain: Bool = string.withUTF8 { bytes in
            guard bytes.allSatisfy({ $0 >= 0x20 && $0 < 0x7F }) else { return false }
            glyphs.append(contentsOf: bytes.lazy.map { Glyph(rawValue: UInt32($0)) })
            column += bytes.count
            return true
        }
        if !isPlain { appendWithBreaksAndTabs(string.utf8) }
        width = max(width, column)
    }

    private mutating func appendWithBreaksAndTabs(_ bytes: String.UTF8View) {
        var rest: Substring.UTF8View = bytes[...]
        while let stop = rest.firstIndex(where: { $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\t") }) {
            let before: Substring.UTF8View = rest[..<stop]
            if rest[stop] == UInt8(ascii: "\t") {
                shape(before)
                let spaces: Int = ShapedText.tabStop - column % ShapedText.tabStop
                glyphs.append(contentsOf: repeatElement(.space, count: spaces))
                column += spaces
            } else {
                shape(before.last == UInt8(ascii: "\r") ? before.dropLast() : before)
                glyphs.append(.lineBreak)
                (width, column, paragraphCount) = (max(width, column), 0, paragraphCount + 1)
            }
            rest = rest[rest.index(after: stop)...]
        }
        shape(rest)
    }

    private mutating func shape(_ bytes: Substring.UTF8View) {
        let start: Int = glyphs.count
        Glyph.shape(Substring(bytes), into: &glyphs)
        var characterWidth: Int = 0
        for glyph in glyphs[start...] {
            characterWidth = glyph.width + (glyph.continuesCharacter ? characterWidth : 0)
            widestCharacter = max(widestCharacter, characterWidth)
            column += glyph.width
        }
    }
}

extension Glyph {
    /// Ends a paragraph. It is never painted.
    static var lineBreak: Glyph { Glyph(rawValue: 0x0A) }
    static var ellipsis: Glyph { Glyph(narrow: "…") }
}
