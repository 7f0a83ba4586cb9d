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
        func append(_ parameter: Int, then byte: Unicode.Scalar = ";") {
            output.appendDecimal(parameter)
            output.append(UInt8(ascii: byte))
        }
        output.appendControlSequenceStart()
        switch color {
        case ..<8:
            append(base + color, then: "m")
        case ..<16:
            append(base + 60 + color - 8, then: "m")
        case _ where rgb < 0:
            append(base + 8)
            append(5)
            append(color, then: "m")
        default:
            append(base + 8)
            append(2)
            append(rgb >> 16)
            append(rgb >> 8 & 0xFF)
            append(rgb & 0xFF, then: "m")
        }
    }
}
