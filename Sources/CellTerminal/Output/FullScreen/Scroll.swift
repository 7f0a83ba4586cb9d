/// A move of some of the terminal's rows, which leaves blank ones behind.
struct Scroll {
    let rows: Range<Int>

    /// How far up they go, or down if it is negative.
    let distance: Int

    /// The rows that are left blank.
    var gap: Range<Int> { distance > 0 ? rows.suffix(distance) : rows.prefix(-distance) }

    /// Deletes lines at one end, inserts as many at the other, and leaves the cursor at the top left. At the window's
    /// last row, lines come and go by themselves.
    func appendBytes(to output: inout [UInt8], windowHeight: Int) {
        func edit(at row: Int, _ command: Unicode.Scalar) {
            guard row + gap.count < windowHeight else { return }
            output.appendCommand("H", row + 1)
            output.appendCommand(command, gap.count)
        }
        let (first, last): (Int, Int) = (rows.lowerBound, rows.upperBound - gap.count)
        edit(at: distance > 0 ? first : last, "M")
        edit(at: distance > 0 ? last : first, "L")
        output.appendCommand("H")
    }

    /// The same for a terminal that cannot delete lines: sets margins, and moves the cursor against one of them.
    func appendBytesUsingMargins(to output: inout [UInt8]) {
        output += "\u{1B}[\(rows.lowerBound + 1);\(rows.upperBound)r".utf8
        output.appendCommand("H", distance > 0 ? rows.upperBound : rows.lowerBound + 1)
        for _ in gap { output += (distance > 0 ? "\n" : "\u{1B}M").utf8 }
        output.appendCommand("r")
        output.appendCommand("H")
    }

    /// Moves what is known of each row along with it. The entries in `gap` are then stale.
    func apply<Row>(to entries: inout [Row]) {
        let kept: Range<Int> = distance > 0 ? rows.dropLast(distance) : rows.dropFirst(-distance)
        for step in 0..<kept.count {
            let y: Int = distance > 0 ? kept.lowerBound + step : kept.upperBound - 1 - step
            entries.swapAt(y, y + distance)
        }
    }
}
