import CellGrid

/// The layout of a field's text, the part of it that is in view, and the way between its positions and cells.
///
/// A single line scrolls sideways. Several wrap, and scroll up and down. Cells count from the field's corner.
struct TextViewport {
    private(set) var text: ShapedText
    private(set) var size: GridSize = GridSize(width: 0, height: 0)

    /// The share of a row's spare cells that goes before it.
    var indentShare: CGFloat = 0

    var highlights: HighlightCache = HighlightCache()

    /// With false, several lines scroll sideways too.
    var wraps: Bool = true
    private(set) var leftColumn: Int = 0

    /// Nil for a single line, and until the field is placed.
    private var layout: TextLayout?
    private(set) var topRow: Int = 0

    /// The first position in view, for a single line.
    private var lineStart: Int = 0

    /// The paragraphs that were laid out since `addWork` was last called.
    private var work: (shaped: Int, wrapped: Int) = (0, 0)

    init(mode: ShapedText.Mode) {
        text = ShapedText(mode: mode)
    }

    // MARK: Layout

    /// The number of rows that the text takes at a width, counting no further than `limit`.
    mutating func rowCount(width: Int, limit: Int) -> Int {
        if let layout, layout.width == width { return min(layout.lines.count, limit) }
        var trial = TextLayout(text, width: width, limit: limit)
        work.wrapped += trial.takeWrapCount()
        return trial.lines.count
    }

    mutating func resize(to newSize: GridSize) {
        size = newSize
        let width: Int = wraps ? max(size.width, 1) : .max
        if text.mode.isMultiline, layout?.width != width {
            let topPosition: Int = layout?.index(at: GridPoint(x: 0, y: topRow), in: text) ?? 0
            layout = TextLayout(text, width: width)
            topRow = layout?.row(of: topPosition, in: text) ?? 0
        }
        scroll(columns: 0, rows: 0)
    }

    /// Catches up with an edit.
    mutating func update(to edited: EditableText, after edit: TextEdit) {
        let replacement: ShapedText.Replacement = text.update(to: edited.string, after: edit.change)
        work.shaped += replacement.new.count
        highlights.paragraphDidChange(replacement.old.lowerBound)
        layout?.update(after: replacement, in: text)
        layout?.wrap(text)
        lineStart = edited.boundary(from: min(lineStart, edit.moving(lineStart)))
        scroll(columns: 0, rows: 0)
    }

    mutating func addWork(to statistics: inout FrameStatistics) {
        statistics.paragraphsShaped += work.shaped
        statistics.paragraphsWrapped += work.wrapped + (layout?.takeWrapCount() ?? 0)
        work = (0, 0)
    }

    // MARK: Scrolling

    /// Returns whether there was room to move.
    @discardableResult
    mutating func scroll(columns: Int, rows: Int) -> Bool {
        let old: (Int, Int) = (leftColumn, topRow)
        topRow = max(min(topRow + rows, (layout?.lines.count ?? 0) - max(size.height, 1)), 0)
        leftColumn = wraps ? 0 : max(min(leftColumn + columns, text.width + 1 - size.width), 0)
        return old != (leftColumn, topRow)
    }

    mutating func showStartOfLine() {
        lineStart = 0
    }

    /// Scrolls as little as brings `position` into view.
    mutating func show(_ position: Int) {
        if let cell = layout?.cell(of: position, in: text) {
            topRow = min(max(topRow, cell.y - size.height + 1), cell.y)
            // A few cells on either side of the caret stay in view.
            let margin: Int = min(4, max(size.width - 1, 0) / 2)
            let column: Int = min(max(leftColumn, cell.x + margin - size.width + 1), cell.x - margin)
            scroll(columns: column - leftColumn, rows: 0)
            return
        }
        let line: Paragraph = text.lastParagraph
        let slot: Int = line.slot(at: position)
        // What Backspace would delete stays in view, and no room is left empty while text is hidden.
        let latest: Int = min(line.characterStart(before: slot), earliestStart(showing: line.glyphs.count))
        let start: Int = max(min(line.slot(at: lineStart), latest), earliestStart(showing: slot))
        lineStart = start == 0 ? 0 : line.index(at: start)
    }

    /// The first slot from which a single line shows the character at `slot`, or the caret after the last.
    private func earliestStart(showing slot: Int) -> Int {
        let line: Paragraph = text.lastParagraph
        let needed: Int = slot < line.glyphs.count ? line.width(of: slot..<line.characterEnd(after: slot)) : 1
        return line.start(before: slot, fitting: size.width - needed)
    }

    // MARK: Positions and cells

    /// The line on one of the field's rows, which may be out of view, or nil if the text has no such row.
    func line(atRow y: Int) -> TextLine? {
        if let lines = layout?.lines { return lines.indices.contains(topRow + y) ? lines[topRow + y] : nil }
        guard y == 0 else { return nil }
        let line: Paragraph = text.paragraphs[0]
        let start: Int = line.slot(at: lineStart)
        let end: Int = line.end(from: start, fitting: size.width)
        return TextLine(
            paragraph: 0, head: start..<end, end: end, width: line.width(of: start..<end),
            endsParagraph: end == line.glyphs.count)
    }

    /// The column at which a line starts. The last cell is left for the caret.
    func indent(of line: TextLine) -> Int {
        guard indentShare > 0, lineStart == 0, wraps else { return -leftColumn }
        let widthWithSpaces: Int = line.width + line.end - line.head.upperBound
        return (CGFloat(max(size.width - 1 - widthWithSpaces, 0)) * indentShare).wholeCells
    }

    func cell(of position: Int) -> GridPoint? {
        if let layout {
            let cell: GridPoint = layout.cell(of: position, in: text)
            return GridPoint(x: indent(of: layout.lines[cell.y]) + cell.x, y: cell.y - topRow)
        }
        guard !text.mode.isMultiline, let line = line(atRow: 0),
            (line.head.lowerBound...line.end).contains(text.lastParagraph.slot(at: position))
        else { return nil }
        return GridPoint(x: indent(of: line) + text.column(of: position, in: line), y: 0)
    }

    func caretPosition(at position: Int) -> CaretPosition {
        var caret = CaretPosition()
        caret.line = text.paragraphNumber(at: position)
        caret.column = text.column(of: position, in: text.unwrappedLine(caret.line))
        if let layout {
            let row: Int = layout.row(of: position, in: text)
            (caret.isOnFirstRow, caret.isOnLastRow) = (row == 0, row == layout.lines.count - 1)
        }
        return caret
    }

    /// The position nearest to a cell, which may be outside the field.
    func position(at cell: GridPoint) -> Int {
        let lastY: Int = (layout?.lines.count ?? 1) - 1 - topRow
        guard var line = line(atRow: min(max(cell.y, -topRow), lastY)) else { return 0 }
        // A drag beyond the end of a single line reaches the first hidden character, and so scrolls.
        if layout == nil { line.endsParagraph = true }
        return text.index(atColumn: cell.x - indent(of: line), in: line)
    }
}
