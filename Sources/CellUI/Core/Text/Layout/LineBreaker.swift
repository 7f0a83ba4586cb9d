import CellGrid

/// Breaks a text into lines, one at a time, in time proportional to the glyphs that the line takes.
struct LineBreaker {
    let text: ShapedText

    /// A character that is wider gets a line to itself.
    let width: Int

    /// The longest line that starts at a slot of a paragraph.
    func line(from start: Int, ofParagraph number: Int) -> TextLine {
        let paragraph: Paragraph = text.paragraphs[number]
        let count: Int = paragraph.glyphs.count
        let (end, next): (Int, Int) =
            paragraph.width <= width ? (count, count) : lineBreak(in: paragraph, from: start)
        let used: Int = start == 0 && end == count ? paragraph.width : paragraph.width(of: start..<end)
        let needsCaretLine: Bool =
            text.mode == .editor && number == text.paragraphs.count - 1 && used + next - end >= max(width, 1)
        return TextLine(
            paragraph: number, head: start..<end, end: next, width: used,
            endsParagraph: next == count && !needsCaretLine, hasTrailingSpace: next > end && used < width)
    }

    /// Where the glyphs of a line end, and where the spaces after them do.
    private func lineBreak(in paragraph: Paragraph, from start: Int) -> (end: Int, next: Int) {
        let count: Int = paragraph.glyphs.count
        var limit: Int = paragraph.end(from: start, fitting: width)
        guard limit < count else { return (count, count) }
        if limit == start { limit = paragraph.characterEnd(after: start) }
        let latest: Int = paragraph.endOfSpaces(from: limit)
        let indentEnd: Int = paragraph.endOfSpaces(from: start)
        var next: Int = latest
        while next > indentEnd, next < count, !paragraph.canBreak(before: next) { next -= 1 }
        if next <= indentEnd { next = latest }
        let end: Int = paragraph.endOfText(before: next, from: start)
        return (end > start ? end : limit, next)
    }

    /// The line that stands for all of the text from the start of `line` on.
    func truncated(_ line: TextLine, _ truncation: Text.TruncationMode) -> TextLine {
        let (paragraph, last): (Paragraph, Paragraph) = (text.paragraph(of: line), text.lastParagraph)
        let (start, room): (Int, Int) = (line.head.lowerBound, width - 1)
        let headRoom: Int = truncation == .tail ? room : truncation == .head ? 0 : room - room / 2
        var end: Int = paragraph.end(from: start, fitting: headRoom)
        // As on Apple's systems, a closing ellipsis follows its word directly.
        if truncation == .tail { end = paragraph.endOfText(before: end, from: start) }
        let headWidth: Int = paragraph.width(of: start..<end)
        let tailRoom: Int = truncation == .tail ? 0 : room - headWidth
        let tailLimit: Int = line.paragraph == text.paragraphs.count - 1 ? end : 0
        let tail: Range<Int> =
            max(last.start(before: last.glyphs.count, fitting: tailRoom), tailLimit)..<last.glyphs.count
        return TextLine(
            paragraph: line.paragraph, head: start..<end, end: end,
            width: headWidth + 1 + last.width(of: tail),
            tail: tail)
    }
}
