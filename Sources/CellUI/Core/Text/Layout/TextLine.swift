import CellGrid

/// One line of a text: some glyphs of a paragraph, and if it was cut, an ellipsis and perhaps some more.
struct TextLine {
    var paragraph: Int

    /// The slots of the glyphs that are shown.
    var head: Range<Int>

    /// The slot after the spaces at which the line was wrapped, which are not shown.
    var end: Int
    var width: Int
    var endsParagraph: Bool = true

    /// Whether the line was wrapped at a space that would have fitted. That counts towards the text's width.
    var hasTrailingSpace: Bool = false

    /// The slots, in the text's last paragraph, of the glyphs after the ellipsis. Nil if there is no ellipsis.
    var tail: Range<Int>?
}

extension [TextLine] {
    /// The width that a text of these lines takes.
    var width: Int {
        var width: Int = 0
        for line in self { width = Swift.max(width, line.width + (line.hasTrailingSpace ? 1 : 0)) }
        return width
    }
}

extension ShapedText {
    var lastParagraph: Paragraph { paragraphs[paragraphs.count - 1] }

    func paragraph(of line: TextLine) -> Paragraph { paragraphs[line.paragraph] }

    /// A paragraph as one line.
    func unwrappedLine(_ number: Int) -> TextLine {
        let slots: Range<Int> = paragraphs[number].glyphs.indices
        return TextLine(
            paragraph: number, head: slots, end: slots.upperBound, width: paragraphs[number].width)
    }

    // MARK: Columns and indices

    /// The column at which the character at an index starts, on the line that has it.
    func column(of index: Int, in line: TextLine) -> Int {
        let paragraph: Paragraph = paragraph(of: line)
        return paragraph.width(
            of: line.head.lowerBound..<max(paragraph.slot(at: index), line.head.lowerBound))
    }

    /// The index of the character that covers a column. Beyond the line, it is the last index that the line has.
    func index(atColumn column: Int, in line: TextLine) -> Int {
        let paragraph: Paragraph = paragraph(of: line)
        let slot: Int = paragraph.end(from: line.head.lowerBound, fitting: column)
        if slot < line.end { return paragraph.index(at: slot) }
        return paragraph.index(at: line.endsParagraph ? line.end : paragraph.characterStart(before: line.end))
    }

    /// The indices of the characters on a line, with the spaces at which it wraps.
    func range(of line: TextLine) -> Range<Int> {
        let paragraph: Paragraph = paragraph(of: line)
        let start: Int =
            line.head.lowerBound == 0 ? paragraph.start : paragraph.index(at: line.head.lowerBound)
        return start..<paragraph.index(at: line.end)
    }

    /// The columns in which a line shows the characters of a range. It is empty if the line has none of them.
    func columns(of range: Range<Int>, in line: TextLine) -> Range<Int> {
        let paragraph: Paragraph = paragraph(of: line)
        let slots: Range<Int> = (paragraph.slot(at: range.lowerBound)..<paragraph.slot(at: range.upperBound))
            .clamped(to: line.head)
        let start: Int = paragraph.width(of: line.head.lowerBound..<slots.lowerBound)
        return start..<start + paragraph.width(of: slots)
    }

    // MARK: Drawing

    /// Draws a line, with the pens that the closure gives for the styles of its runs.
    func draw(_ line: TextLine, at origin: GridPoint, with painter: Painter, pen: (TextStyle?) -> Pen) {
        var point: GridPoint = origin
        forEachSpan(of: line) { glyphs, style in point.x = painter.draw(glyphs, at: point, pen: pen(style)) }
    }

    /// Visits the glyphs of a line from left to right, in spans of one style.
    func forEachSpan(of line: TextLine, _ visit: (ArraySlice<Glyph>, TextStyle?) -> Void) {
        let paragraph: Paragraph = paragraph(of: line)
        forEachSpan(of: line.head, in: paragraph, visit)
        guard let tail = line.tail else { return }
        visit(ShapedText.ellipsis, run(at: paragraph.index(at: line.head.upperBound))?.style)
        forEachSpan(of: tail, in: lastParagraph, visit)
    }

    private static let ellipsis: ArraySlice<Glyph> = [.ellipsis]

    private func forEachSpan(
        of slots: Range<Int>, in paragraph: Paragraph, _ visit: (ArraySlice<Glyph>, TextStyle?) -> Void
    ) {
        var start: Int = slots.lowerBound
        while start < slots.upperBound {
            let run: Run? = run(at: paragraph.index(at: start))
            let end: Int = min(run.map { paragraph.slot(at: $0.end) } ?? .max, slots.upperBound)
            visit(paragraph.glyphs[start..<end], run?.style)
            start = end
        }
    }

    private func run(at index: Int) -> Run? {
        let number: Int = runs.partitioningIndex { $0.end > index }
        return number < runs.count ? runs[number] : nil
    }
}
