import CellGrid

/// The room that a proposal leaves a text, in whole cells.
struct TextRoom: Equatable {
    let width: Int
    let lines: Int
}

/// A text's glyphs and styles, and the lines that they were last broken into.
@MainActor final class TextBlock {
    private struct Run {
        let end: Int
        let style: TextStyle
    }

    @exclusivity(unchecked) private(set) var shaped: ShapedText = ShapedText()

    /// The room that the cells on the screen were painted for, if the text had to be wrapped for it.
    @exclusivity(unchecked) var paintedRoom: TextRoom?

    /// The styles of a joined text. A single string has none, and uses the text's own.
    @exclusivity(unchecked) private var runs: [Run] = []
    @exclusivity(unchecked) private var latestWrap: (room: TextRoom, lines: [TextLine])?

    func shape(_ storage: Text.Storage, in format: TextFormat) {
        shaped.removeAll()
        if !runs.isEmpty { runs = [] }
        latestWrap = nil
        switch storage {
        case .string(let string):
            shaped.append(format.cased(string))
        case .joined:
            Text(storage: storage).forEachRun { string, style in
                shaped.append(format.cased(string))
                runs.append(Run(end: shaped.glyphs.count, style: style))
            }
        }
    }

    func room(in proposal: ProposedViewSize, format: TextFormat) -> TextRoom {
        let offered: Int = proposal.width?.wholeCells ?? .max
        let height: Int? = proposal.height ?? .infinity < .infinity ? proposal.height?.wholeCells : nil
        if offered < min(1, shaped.width), height != nil { return TextRoom(width: 0, lines: 1) }
        let lines: Int = min(max(height ?? .max, format.lineRange.minimum), format.lineRange.maximum ?? .max)
        // An ellipsis after a whole paragraph may take a cell more than any paragraph does.
        return TextRoom(
            width: max(min(offered, shaped.width + 1), shaped.widestCharacter), lines: max(lines, 1))
    }

    func lines(in room: TextRoom, format: TextFormat, host: ViewHost) -> [TextLine] {
        guard room.width > 0 else { return [TextLine(head: 0..<0, tail: 0..<0, width: 1)] }
        if let (known, lines) = latestWrap, known.width == room.width {
            let isWhole: Bool = lines.last?.tail == nil
            if known.lines == room.lines || isWhole && lines.count <= room.lines { return lines }
        }
        host.statistics.textWraps += 1
        let breaker: LineBreaker = LineBreaker(glyphs: shaped.glyphs, width: room.width)
        let lines: [TextLine] = breaker.lines(limit: room.lines, truncation: format.truncation)
        latestWrap = (room, lines)
        return lines
    }

    /// Paints a line, with the pens that `node` has for the styles of its parts.
    func paint(_ line: TextLine, at origin: GridPoint, with painter: Painter, for node: TextNode) {
        let x: Int = paint(line.head, at: origin, with: painter, for: node)
        guard let tail = line.tail else { return }
        let cutStyle: TextStyle? = runs.first { $0.end > line.head.upperBound }?.style
        painter.put(.ellipsis, at: GridPoint(x: x, y: origin.y), pen: node.pen(for: cutStyle))
        _ = paint(tail, at: GridPoint(x: x + 1, y: origin.y), with: painter, for: node)
    }

    /// Returns the column after the glyphs.
    private func paint(_ range: Range<Int>, at origin: GridPoint, with painter: Painter, for node: TextNode)
        -> Int
    {
        guard !runs.isEmpty else { return painter.draw(shaped.glyphs[range], at: origin, pen: node.pen()) }
        var point: GridPoint = origin
        var start: Int = range.lowerBound
        for run in runs[runs.partitioningIndex { $0.end > range.lowerBound }...] {
            guard start < range.upperBound else { break }
            let end: Int = min(run.end, range.upperBound)
            point.x = painter.draw(shaped.glyphs[start..<end], at: point, pen: node.pen(for: run.style))
            start = end
        }
        return point.x
    }
}
