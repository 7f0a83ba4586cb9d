// Every frame writes such sequences, and making strings of them would cost several times as much.
extension [UInt8] {
    mutating func appendControlSequenceStart() {
        append(0x1B)
        append(UInt8(ascii: "["))
    }

    /// The number must not be negative.
    mutating func appendDecimal(_ number: Int) {
        if number >= 10 { appendDecimal(number / 10) }
        append(UInt8(ascii: "0") + UInt8(number % 10))
    }
}
