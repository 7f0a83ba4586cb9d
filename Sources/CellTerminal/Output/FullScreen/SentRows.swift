import CellGrid
import Foundation

/// The rows that the terminal shows, kept in order to tell when a frame has only moved some.
///
/// ncurses could find that only after it had been handed every moved row, and had hashed and compared it.
@MainActor struct SentRows {
    /// Where some rows that have moved end, and how many of them a scroll would save drawing.
    private typealias Run = (end: Int, gained: Int)

    /// Fewer rows are cheaper to draw again.
    private static var leastMoved: Int { 2 }

    /// The most rows together that may differ within such a run, as a selection does.
    private static var longestBreak: Int { 3 }

    private(set) var rows: [[Cell]] = []

    mutating func resize(height: Int) {
        rows.removeLast(max(rows.count - height, 0))
        rows += repeatElement([], count: height - rows.count)
    }

    mutating func record(_ cells: ArraySlice<Cell>, at y: Int) {
        rows[y].removeAll(keepingCapacity: true)
        rows[y] += cells
    }

    func holds(_ cells: ArraySlice<Cell>, at y: Int) -> Bool { cells.hasSameBytes(as: rows[y]) }

    /// A scroll that puts several of the `stale` rows of `frame` in place, if there is one.
    func scroll(toward frame: SharedCells, stale: [Int]) -> Scroll? {
        guard stale.count >= SentRows.leastMoved else { return nil }
        let changed: Range<Int> = stale[0]..<stale[stale.count - 1] + 1
        // One row may be new, selected or blank, so a few are looked for.
        for quarter in [2, 1, 3] {
            let y: Int = stale[stale.count * quarter / 4]
            guard let distance = distance(ofRow: y, in: frame, within: changed) else { continue }
            let above: Run = run(from: y, step: -1, movedBy: distance, in: frame, within: changed)
            let below: Run = run(from: y, step: 1, movedBy: distance, in: frame, within: changed)
            // The rows that the scroll passes over are lost, so it must put at least half as many in place.
            guard above.gained + 1 + below.gained >= max(SentRows.leastMoved, abs(distance) / 2) else {
                continue
            }
            return Scroll(
                rows: above.end + min(distance, 0)..<below.end + 1 + max(distance, 0), distance: distance)
        }
        return nil
    }

    /// Follows the rows that have moved along with the one at `start`.
    private func run(
        from start: Int, step: Int, movedBy distance: Int, in frame: SharedCells, within range: Range<Int>
    ) -> Run {
        var run: Run = (end: start, gained: 0)
        var y: Int = start + step
        while range.contains(y), range.contains(y + distance), abs(y - run.end) <= SentRows.longestBreak + 1 {
            let cells: ArraySlice<Cell> = frame.row(y)
            if holds(cells, at: y + distance) { run = (y, run.gained + (holds(cells, at: y) ? 0 : 1)) }
            y += step
        }
        return run
    }

    mutating func apply(_ scroll: Scroll) {
        scroll.apply(to: &rows)
        for y in scroll.gap { record([], at: y) }
    }

    /// How far below a row of `frame` the terminal shows the same, if the row has moved.
    private func distance(ofRow y: Int, in frame: SharedCells, within range: Range<Int>) -> Int? {
        let cells: ArraySlice<Cell> = frame.row(y)
        guard !cells.isEmpty, !holds(cells, at: y) else { return nil }
        for distance in 1..<range.count {
            if range.contains(y + distance), holds(cells, at: y + distance) { return distance }
            if range.contains(y - distance), holds(cells, at: y - distance) { return -distance }
        }
        return nil
    }
}

extension ArraySlice<Cell> {
    func hasSameBytes(as other: [Cell]) -> Bool {
        count == other.count
            && withUnsafeBytes { bytes in
                bytes.baseAddress.map { memcmp($0, other, bytes.count) == 0 } ?? true
            }
    }
}
