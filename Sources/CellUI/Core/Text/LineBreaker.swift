import CellGrid

/// One line of a text: some glyphs, and if it was cut, an ellipsis and perhaps some more.
struct TextLine {
    var head: Range<Int>

    /// The glyphs after the ellipsis, or nil if there is none.
    var tail: Range<Int>?
    var width: Int

    /// Whether the line was wrapped at a space that would have fitted. That counts towards the text's width.
    var hasTrailingSpace: Bool = false
}

/// Breaks glyphs into lines, in time proportional to the glyphs that the lines show.
struct LineBreaker {
    let glyphs: [Glyph]

    /// At least the width of the widest character.
    let width: Int

    func lines(limit: Int, truncation: Text.TruncationMode) -> [TextLine] {
        var lines: [TextLine] = []
        lines.reserveCapacity(min(glyphs.count / max(width, 1) + 2, limit))
        var start: Int = 0
        while true {
            let (line, next): (TextLine, Int?) = line(from: start)
            let isCut: Bool = next != nil && lines.count + 1 >= limit
            lines.append(isCut ? truncatedLine(from: start, truncation) : line)
            guard let next, !isCut else { return lines }
            start = next
        }
    }

    /// The longest line from `start`, and where the next begins, if there is one.
    private func line(from start: Int) -> (TextLine, next: Int?) {
        var used: Int = 0
        var wordBreak: (end: Int, width: Int)?
        var characterBreak: (end: Int, width: Int) = (start, 0)
        for index in start..<glyphs.count {
            let glyph: Glyph = glyphs[index]
            if glyph == .lineBreak { return (TextLine(head: start..<index, width: used), index + 1) }
            if index > start, !glyph.continuesCharacter {
                characterBreak = (index, used)
                let previous: Glyph = glyphs[index - 1]
                // Scripts of wide characters have no spaces, and break anywhere.
                if previous != .space, glyph == .space || glyph.isWide || previous.isWide {
                    wordBreak = (index, used)
                }
            }
            used += glyph.width
            if used > width { return wrappedLine(from: start, at: wordBreak ?? characterBreak) }
        }
        return (TextLine(head: start..<glyphs.count, width: used), nil)
    }

    /// Ends a line, and swallows the spaces after it along with a hard break that follows them.
    private func wrappedLine(from start: Int, at stop: (end: Int, width: Int)) -> (TextLine, next: Int?) {
        let hasSpace: Bool = glyphs[stop.end] == .space && stop.width < width
        let line: TextLine = TextLine(head: start..<stop.end, width: stop.width, hasTrailingSpace: hasSpace)
        let next: Int? = glyphs[stop.end...].firstIndex { $0 != .space }
        return (line, next.map { glyphs[$0] == .lineBreak ? $0 + 1 : $0 })
    }

    private func truncatedLine(from start: Int, _ truncation: Text.TruncationMode) -> TextLine {
        let room: Int = width - 1
        let headRoom: Int = truncation == .tail ? room : truncation == .head ? 0 : (room + 1) / 2
        var head: (end: Int, width: Int) = prefix(from: start, fitting: headRoom)
        // As on Apple's systems, a closing ellipsis follows its word directly.
        while truncation == .tail, head.end > start, glyphs[head.end - 1] == .space {
            head = (head.end - 1, head.width - 1)
        }
        let tail: (start: Int, width: Int) = suffix(
            after: head.end, fitting: truncation == .tail ? 0 : room - head.width)
        return TextLine(
            head: start..<head.end, tail: tail.start..<glyphs.count, width: head.width + 1 + tail.width)
    }

    /// The whole characters of one paragraph that fit in `room`, from `start` on.
    private func prefix(from start: Int, fitting room: Int) -> (end: Int, width: Int) {
        var result: (end: Int, width: Int) = (start, 0)
        var used: Int = 0
        for index in start..<glyphs.count {
            used += glyphs[index].width
            guard glyphs[index] != .lineBreak, used <= room else { break }
            if index + 1 == glyphs.count || !glyphs[index + 1].continuesCharacter {
                result = (index + 1, used)
            }
        }
        return result
    }

    /// The whole characters of the last paragraph that fit in `room`, from the end back to `limit`.
    private func suffix(after limit: Int, fitting room: Int) -> (start: Int, width: Int) {
        var result: (start: Int, width: Int) = (glyphs.count, 0)
        var used: Int = 0
        for index in (limit..<glyphs.count).reversed() {
            used += glyphs[index].width
            guard glyphs[index] != .lineBreak, used <= room else { break }
            if !glyphs[index].continuesCharacter { result = (index, used) }
        }
        return result
    }
}
