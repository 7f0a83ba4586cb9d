import CellGrid

/// The text between two line breaks, as glyphs that know which characters they show.
///
/// A *slot* is a place in `glyphs`, and an *index* is one in the whole text's UTF-8.
struct Paragraph {
    /// The index of the first byte.
    var start: Int = 0

    /// The number of bytes, without the break.
    private var length: Int = 0
    private(set) var glyphs: [Glyph] = []

    /// One for each glyph. Printable ASCII, where each byte is a glyph, has none.
    private var sources: [GlyphSource] = []
    private(set) var width: Int = 0
    private(set) var widestCharacter: Int = 1

    init() {}

    /// The indices of the characters, without the break.
    var range: Range<Int> { start..<start + length }

    init(_ text: Substring, start: Int, mode: ShapedText.Mode) {
        self.start = start
        shape(text, mode: mode)
    }

    // MARK: Shaping

    /// Takes the paragraph's text after a change. Only the characters around the change are shaped, so that typing in
    /// a very long line stays quick.
    mutating func update(to text: Substring, after change: TextChange, mode: ShapedText.Mode) {
        let change: TextChange = change.relative(to: start)
        let isInside: Bool = change.oldEnd <= length && text.utf8.count == length + change.shift
        // The width of a tab depends on all that is before it.
        guard !sources.isEmpty, isInside, !text.hasTab else { return shape(text, mode: mode) }

        // What was inserted may join the character before it.
        let first: Int = characterStart(before: slot(at: start + change.start))
        var shaper = Shaper(text, mode: mode, resumingAt: first > 0 ? sources[first] : nil)
        var firstKept: Int = glyphs.count
        while !shaper.isAtEnd {
            if shaper.offset >= change.newEnd, let slot = slot(startingAt: shaper.offset - change.shift) {
                firstKept = slot
                sources[slot].breakHint = shaper.breakHint
                break
            }
            shaper.shapeCharacter()
        }
        for slot in firstKept..<sources.count { sources[slot].offset += change.shift }
        glyphs.replaceSubrange(first..<firstKept, with: shaper.glyphs)
        sources.replaceSubrange(first..<firstKept, with: shaper.sources)
        length += change.shift
        measure()
    }

    private mutating func shape(_ text: Substring, mode: ShapedText.Mode) {
        length = text.utf8.count
        if mode != .secure, shapeASCII(text) {
            (sources, width, widestCharacter) = ([], length, 1)
            return
        }
        var shaper = Shaper(text, mode: mode, resumingAt: nil)
        shaper.shapeRest()
        (glyphs, sources) = (shaper.glyphs, shaper.sources)
        measure()
    }

    /// Returns false, and does nothing, unless all of the text is printable ASCII.
    private mutating func shapeASCII(_ text: Substring) -> Bool {
        var text: Substring = text
        return text.withUTF8 { bytes in
            for byte in bytes where byte &- 0x20 >= 0x5F { return false }
            glyphs.removeAll(keepingCapacity: true)
            glyphs.append(contentsOf: bytes.lazy.map { Glyph(rawValue: UInt32($0)) })
            return true
        }
    }

    private mutating func measure() {
        (width, widestCharacter) = (0, 1)
        var characterWidth: Int = 0
        for glyph in glyphs {
            characterWidth = glyph.width + (glyph.continuesCharacter ? characterWidth : 0)
            widestCharacter = max(widestCharacter, characterWidth)
            width += glyph.width
        }
    }

    // MARK: Slots and indices

    /// Where the character of a glyph starts. The slot after the last glyph gives the paragraph's end.
    func index(at slot: Int) -> Int {
        start + (slot == glyphs.count ? length : sources.isEmpty ? slot : sources[slot].offset)
    }

    /// The first glyph of the characters from `index` on.
    func slot(at index: Int) -> Int {
        let offset: Int = index - start
        return sources.isEmpty ? min(offset, glyphs.count) : sources.partitioningIndex { $0.offset >= offset }
    }

    /// The first glyph of a character that starts exactly at an offset into the paragraph.
    private func slot(startingAt offset: Int) -> Int? {
        let slot: Int = slot(at: start + offset)
        return slot < sources.count && sources[slot].offset == offset ? slot : nil
    }

    /// The first glyph of the character that comes before a slot, or 0 if none does.
    func characterStart(before slot: Int) -> Int { slot > 0 ? self.slot(at: index(at: slot - 1)) : 0 }

    /// The slot after the character that a glyph belongs to.
    func characterEnd(after slot: Int) -> Int { self.slot(at: index(at: slot) + 1) }

    func breakHint(before slot: Int) -> BreakHint? { sources.isEmpty ? nil : sources[slot].breakHint }

    // MARK: Widths

    func width(of slots: Range<Int>) -> Int {
        guard widestCharacter > 1 else { return slots.count }
        var width: Int = 0
        for slot in slots { width += glyphs[slot].width }
        return width
    }

    /// The end of the whole characters that fit in `room`, from `start` on.
    func end(from start: Int, fitting room: Int) -> Int {
        guard widestCharacter > 1 else { return start + max(min(room, glyphs.count - start), 0) }
        var (end, used): (Int, Int) = (start, 0)
        for slot in start..<glyphs.count {
            if !glyphs[slot].continuesCharacter { end = slot }
            used += glyphs[slot].width
            if used > room { return end }
        }
        return glyphs.count
    }

    /// The start of the whole characters that fit in `room`, back from `end`.
    func start(before end: Int, fitting room: Int) -> Int {
        var (start, used): (Int, Int) = (end, 0)
        for slot in (0..<end).reversed() {
            used += glyphs[slot].width
            if used > room { break }
            if !glyphs[slot].continuesCharacter { start = slot }
        }
        return start
    }
}

extension Substring {
    fileprivate var hasTab: Bool {
        var text: Substring = self
        return text.withUTF8 { bytes in bytes.baseAddress.flatMap { memchr($0, 0x09, bytes.count) } != nil }
    }
}
