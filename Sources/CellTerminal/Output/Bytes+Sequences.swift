// Every frame writes such sequences, and making strings of them would cost several times as much.
extension [UInt8] {
    mutating func appendControlSequenceStart() {
        append(0x1B)
        append(UInt8(ascii: "["))
    }

    /// A sequence whose one parameter is 1 when it is left out.
    mutating func appendCommand(_ command: Unicode.Scalar, _ parameter: Int = 1) {
        appendControlSequenceStart()
        if parameter != 1 { appendDecimal(parameter) }
        append(UInt8(ascii: command))
    }

    mutating func appendScalar(_ scalar: Unicode.Scalar) {
        UTF8.encode(scalar) { append($0) }
    }

    /// The parameters of a graphic rendition that set one of the palette's colours.
    ///
    /// - Parameter base: 30 for the foreground and 40 for the background.
    mutating func appendColor(paletteIndex index: Int, base: Int) {
        guard index >= 16 else { return appendDecimal(base + (index < 8 ? index : 60 + index - 8)) }
        appendDecimal(base + 8)
        appendParameter(5)
        appendParameter(index)
    }

    /// The same for 0xRRGGBB.
    mutating func appendColor(rgb: Int, base: Int) {
        appendDecimal(base + 8)
        appendParameter(2)
        appendParameter(rgb >> 16 & 0xFF)
        appendParameter(rgb >> 8 & 0xFF)
        appendParameter(rgb & 0xFF)
    }

    /// A parameter after the first.
    mutating func appendParameter(_ number: Int) {
        append(UInt8(ascii: ";"))
        appendDecimal(number)
    }

    /// The number must not be negative.
    mutating func appendDecimal(_ number: Int) {
        if number >= 10 { appendDecimal(number / 10) }
        append(UInt8(ascii: "0") + UInt8(number % 10))
    }
}
