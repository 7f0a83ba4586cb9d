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
            appendCommand("H", parameter: row + 1, to: &output)
            appendCommand(command, parameter: gap.count, to: &output)
        }
        let (first, last): (Int, Int) = (rows.lowerBound, rows.upperBound - gap.count)
        edit(at: distance > 0 ? first : last, "M")
        edit(at: distance > 0 ? last : first, "L")
        appendCommand("H", parameter: 1, to: &output)
    }

    private func appendCommand(_ command: Unicode.Scalar, parameter: Int, to output: inout [UInt8]) {
        output.appendControlSequenceStart()
        output.appendDecimal(parameter)
        output.append(UInt8(ascii: command))
    }
}
