import CellGrid

/// The lines of a `ShapedText` at one width, and the way between its indices and cells.
///
/// Lines are made only as far as they are asked for, and a change wraps only the paragraphs that it touches. The text
/// is passed to each call and not kept, so that several layouts can share one that is changed in place.
struct TextLayout {
    let width: Int

    /// The lines that have been made so far.
    private(set) var lines: [TextLine] = []

    /// Whether `lines` reaches the end of the text.
    private var isComplete: Bool = false
    private var paragraphsWrapped: Int = 0

    /// A layout with no lines yet.
    init(width: Int) {
        self.width = width
    }

    /// Wraps a text, or only as much of it as makes `limit` lines.
    init(_ text: ShapedText, width: Int, limit: Int = .max) {
        self.width = width
        wrap(text, upTo: limit)
    }

    // MARK: Wrapping

    /// Makes lines until there are `limit`, or the text ends.
    mutating func wrap(_ text: ShapedText, upTo limit: Int = .max) {
        let breaker = LineBreaker(text: text, width: width)
        if lines.isEmpty {
            lines.reserveCapacity(min(text.paragraphs.count + text.width / max(width, 1) + 1, limit))
        }
        while !isComplete, lines.count < limit {
            let line: TextLine = line(after: lines.last, breaker)
            lines.append(line)
            isComplete = line.endsParagraph && line.paragraph == text.paragraphs.count - 1
        }
    }

    /// At most `limit` lines, of which the last has an ellipsis if the text goes on. It is cut to `room`, or to the
    /// layout's width.
    mutating func lines(
        of text: ShapedText, limit: Int, truncation: Text.TruncationMode, room: Int? = nil
    ) -> [TextLine] {
        wrap(text, upTo: limit)
        guard lines.count > limit || !isComplete else { return lines }
        let last: TextLine = LineBreaker(text: text, width: room ?? width).truncated(
            lines[limit - 1], truncation)
        return Array(lines[..<(limit - 1)]) + [last]
    }

    /// Catches up with a change. Lines that would come after all the kept ones are left for `wrap` to make.
    mutating func update(after replacement: ShapedText.Replacement, in text: ShapedText) {
        let first: Int = lines.partitioningIndex { $0.paragraph >= replacement.old.lowerBound }
        let firstKept: Int = lines.partitioningIndex { $0.paragraph >= replacement.old.upperBound }
        guard isComplete, firstKept < lines.count else {
            lines.removeSubrange(first...)
            isComplete = false
            return
        }
        let breaker = LineBreaker(text: text, width: width)
        var fresh: [TextLine] = []
        var previous: TextLine? = first > 0 ? lines[first - 1] : nil
        while TextLayout.start(after: previous).paragraph < replacement.new.upperBound {
            fresh.append(line(after: previous, breaker))
            previous = fresh.last
        }
        let shift: Int = replacement.new.count - replacement.old.count
        if shift != 0 { for row in firstKept..<lines.count { lines[row].paragraph += shift } }
        lines.replaceSubrange(first..<firstKept, with: fresh)
    }

    /// The number of paragraphs that have been wrapped since the last call.
    mutating func takeWrapCount() -> Int { exchange(&paragraphsWrapped, with: 0) }

    private mutating func line(after previous: TextLine?, _ breaker: LineBreaker) -> TextLine {
        let (paragraph, slot): (Int, Int) = TextLayout.start(after: previous)
        if slot == 0 { paragraphsWrapped += 1 }
        return breaker.line(from: slot, ofParagraph: paragraph)
    }

    private static func start(after line: TextLine?) -> (paragraph: Int, slot: Int) {
        guard let line else { return (0, 0) }
        return line.endsParagraph ? (line.paragraph + 1, 0) : (line.paragraph, line.end)
    }

    // MARK: Cells and indices

    /// The line that has an index. One between two lines belongs to the second.
    func row(of index: Int, in text: ShapedText) -> Int {
        let paragraph: Int = text.paragraphNumber(at: index)
        let slot: Int = text.paragraphs[paragraph].slot(at: index)
        return lines.partitioningIndex { ($0.paragraph, $0.head.lowerBound) > (paragraph, slot) } - 1
    }

    /// The cell at which the character at an index starts. What hangs over the end of a line is in its last cell.
    func cell(of index: Int, in text: ShapedText) -> GridPoint {
        let row: Int = row(of: index, in: text)
        return GridPoint(x: min(text.column(of: index, in: lines[row]), width - 1), y: row)
    }

    /// The index nearest to a cell, which may be outside the text.
    func index(at cell: GridPoint, in text: ShapedText) -> Int {
        text.index(atColumn: cell.x, in: lines[min(max(cell.y, 0), lines.count - 1)])
    }
}
