import CellUI

/// A flow's subviews, broken into lines no longer than a limit.
struct FlowLines {
    struct Line {
        var range: Range<Int>
        /// Where the line begins across the axis.
        var start: CGFloat
        var length: CGFloat = 0
        var breadth: CGFloat = 0
    }

    let limit: CGFloat?
    /// Shares the cache's storage unless a subview had to shrink or could grow.
    private(set) var items: [FlowItem]
    private(set) var lines: [Line] = []
    private(set) var length: CGFloat = 0
    private(set) var breadth: CGFloat = 0

    init(items: [FlowItem], subviews: LayoutSubviews, axis: Axis, limit: CGFloat?, lineGap: CGFloat) {
        self.limit = limit
        self.items = items
        var first: Int = 0
        while first < items.count {
            let range: Range<Int> = first..<endOfLine(from: first)
            var line: Line = measure(range, start: first == 0 ? 0 : breadth + lineGap)
            if let limit, fit(line, to: limit, subviews: subviews, axis: axis) {
                line = measure(range, start: line.start)
            }
            lines.append(line)
            length = max(length, line.length)
            breadth = line.start + line.breadth
            first = range.upperBound
        }
    }

    private func endOfLine(from first: Int) -> Int {
        guard let limit else { return items.count }
        var room: CGFloat = limit + .slack - items[first].length
        var end: Int = first + 1
        while end < items.count {
            room -= items[end].gap + items[end].length
            if room < 0 { break }
            end += 1
        }
        return end
    }

    private func measure(_ range: Range<Int>, start: CGFloat) -> Line {
        var line = Line(range: range, start: start, length: -items[range.lowerBound].gap)
        for index in range {
            line.length += items[index].gap + items[index].length
            line.breadth = max(line.breadth, items[index].breadth)
        }
        return line
    }

    /// Shrinks a subview that overflows its line, or grows flexible ones. Returns whether it did either.
    private mutating func fit(_ line: Line, to limit: CGFloat, subviews: LayoutSubviews, axis: Axis) -> Bool {
        if line.length > limit + .slack, line.range.count == 1 {
            items[line.range.lowerBound].resize(subviews[line.range.lowerBound], to: limit, axis: axis)
            return true
        }
        guard line.range.contains(where: { items[$0].growth > 0 }) else { return false }
        let claims: [Claim] = line.range.map { Claim(capacity: items[$0].growth) }
        for (index, share) in zip(line.range, claims.shares(of: limit - line.length)) where share > 0 {
            let offer: CGFloat = items[index].length + share
            items[index].resize(subviews[index], to: offer, axis: axis)
        }
        return true
    }
}
