internal import CCurses

/// Turns the marks that ncurses leaves for changes of colour into the terminal's sequences.
enum ColorMarks {
    /// No cell holds a control character, so a mark is never part of the text.
    static func spellOut(_ bytes: [UInt8], into output: inout [UInt8]) {
        var start: Int = 0
        while let mark = bytes[start...].firstIndex(of: cellui_color_mark),
            let end = bytes[(mark + 1)...].firstIndex(where: {
                $0 < UInt8(ascii: "0") || $0 > UInt8(ascii: "9")
            })
        {
            output += bytes[start..<mark]
            let color: Int = bytes[mark + 1..<end].reduce(0) { $0 * 10 + Int($1 - UInt8(ascii: "0")) }
            appendSequence(for: color, isBackground: bytes[end] == UInt8(ascii: "b"), to: &output)
            start = end + 1
        }
        output += bytes[start...]
    }

    private static func appendSequence(for color: Int, isBackground: Bool, to output: inout [UInt8]) {
        let base: Int = isBackground ? 40 : 30
        let rgb: Int = color - Int(cellui_first_direct_color)
        output.appendControlSequenceStart()
        rgb < 0
            ? output.appendColor(paletteIndex: color, base: base) : output.appendColor(rgb: rgb, base: base)
        output.append(UInt8(ascii: "m"))
    }
}
