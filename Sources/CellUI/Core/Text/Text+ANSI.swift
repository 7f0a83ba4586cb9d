import CellGrid

extension Text {
    /// Shows the output of a program that colours its text with escape sequences.
    ///
    /// The 16 theme colours, the 256 of the palette and 24-bit ones are kept, in front and behind, and so are bold,
    /// dim, italic, underline, reverse and strikethrough. Every other escape sequence is dropped, as is one that is
    /// cut short. Text that no sequence styles inherits its style as usual.
    ///
    ///     Text(ansi: "\u{1B}[1;31merror:\u{1B}[0m no such file")
    public init(ansi string: some StringProtocol) {
        var reader: ANSIReader = ANSIReader(rest: Array(string.utf8)[...])
        let runs: [Text] = reader.readRuns()
        self = runs.count == 1 && runs[0].style == TextStyle() ? runs[0] : Text(storage: .joined(runs))
    }
}

/// Splits text into runs at the sequences that change its style, following the syntax of ECMA-48.
private struct ANSIReader {
    private static var escape: UInt8 { 0x1B }
    private static var bell: UInt8 { 0x07 }

    var rest: ArraySlice<UInt8>

    mutating func readRuns() -> [Text] {
        var runs: [Text] = []
        var style: TextStyle = TextStyle()
        var pending: [UInt8] = []
        while true {
            pending += take { $0 != ANSIReader.escape }
            guard rest.popFirst() != nil else { return runs + [run(of: pending[...], style)] }
            guard let parameters = readSequence() else { continue }
            // The halves of a CRLF have to be in one run.
            let end: Int = pending.count - (pending.last == UInt8(ascii: "\r") ? 1 : 0)
            if end > 0 { runs.append(run(of: pending[..<end], style)) }
            pending.removeFirst(end)
            style.apply(graphicRendition: parameters)
        }
    }

    private func run(of bytes: ArraySlice<UInt8>, _ style: TextStyle) -> Text {
        Text(storage: .string(String(decoding: bytes, as: UTF8.self)), style: style)
    }

    /// Skips what follows an escape, and returns the parameters if it sets the style.
    private mutating func readSequence() -> ArraySlice<UInt8>? {
        switch rest.first.map(Unicode.Scalar.init) {
        case "[":
            rest.removeFirst()
            let parameters: ArraySlice<UInt8> = take { (0x20...0x3F).contains($0) }
            let setsStyle: Bool = takeOne(in: 0x40...0x7E) == UInt8(ascii: "m")
            return setsStyle && parameters.allSatisfy { (0x30...0x3B).contains($0) } ? parameters : nil
        case "]", "P", "X", "^", "_":
            // The escape that ends the string is a sequence of its own. One left open costs only its line.
            _ = take { $0 != ANSIReader.escape && $0 != ANSIReader.bell && $0 != UInt8(ascii: "\n") }
            if rest.first == ANSIReader.bell { rest.removeFirst() }
        default:
            _ = take { (0x20...0x2F).contains($0) }
            _ = takeOne(in: 0x30...0x7E)
        }
        return nil
    }

    private mutating func take(while test: (UInt8) -> Bool) -> ArraySlice<UInt8> {
        let taken: ArraySlice<UInt8> = rest.prefix(while: test)
        rest = rest[taken.endIndex...]
        return taken
    }

    private mutating func takeOne(in range: ClosedRange<UInt8>) -> UInt8? {
        rest.first.map(range.contains) == true ? rest.removeFirst() : nil
    }
}

extension TextStyle {
    private static let attributesSet: [Int: CellAttributes] = [
        1: .bold, 2: .dim, 3: .italic, 4: .underline, 7: .reverse, 9: .strikethrough, 21: .underline,
    ]
    private static let attributesCleared: [Int: CellAttributes] = [
        22: [.bold, .dim], 23: .italic, 24: .underline, 27: .reverse, 29: .strikethrough,
    ]

    fileprivate mutating func apply(graphicRendition bytes: ArraySlice<UInt8>) {
        var parameters: ArraySlice<[Int]> = bytes.split(
            separator: UInt8(ascii: ";"), omittingEmptySubsequences: false
        ).map(TextStyle.parts)[...]
        while let parts = parameters.popFirst() {
            let code: Int = parts == [4, 0] ? 24 : parts[0]
            switch code {
            case 0: self = TextStyle()
            case 30...37, 90...97: ink = TextStyle.themeInk(code % 10, isBright: code >= 90)
            case 40...47, 100...107: highlight = TextStyle.themeInk(code % 10, isBright: code >= 100)
            case 38: ink = TextStyle.extendedInk(parts, &parameters) ?? ink
            case 48: highlight = TextStyle.extendedInk(parts, &parameters) ?? highlight
            case 58: _ = TextStyle.extendedInk(parts, &parameters)
            case 39: ink = nil
            case 49: highlight = nil
            default:
                attributes.formUnion(TextStyle.attributesSet[code] ?? [])
                attributes.subtract(TextStyle.attributesCleared[code] ?? [])
                decided = attributes
            }
        }
    }

    /// The numbers between a parameter's colons. One that is left out is 0.
    private static func parts(of parameter: ArraySlice<UInt8>) -> [Int] {
        parameter.split(separator: UInt8(ascii: ":"), omittingEmptySubsequences: false).map {
            $0.isEmpty ? 0 : Int(String(decoding: $0, as: UTF8.self)) ?? .max
        }
    }

    private static func themeInk(_ index: Int, isBright: Bool) -> Ink {
        Color(paletteIndex: UInt8(index + (isBright ? 8 : 0)))._ink
    }

    /// A palette or 24-bit colour, given either after colons or in the parameters that follow.
    private static func extendedInk(_ parts: [Int], _ following: inout ArraySlice<[Int]>) -> Ink? {
        let mode: Int? = parts.count > 1 ? parts[1] : following.popFirst()?[0]
        guard mode == 2 || mode == 5 else { return nil }
        let count: Int = mode == 2 ? 3 : 1
        // After colons, a colour space may come before the three components.
        let numbers: [Int] =
            parts.count > 1
            ? Array(parts.dropFirst(mode == 2 && parts.count > 5 ? 3 : 2).prefix(count))
            : (0..<count).compactMap { _ in following.popFirst()?[0] }
        let bytes: [UInt8] = numbers.compactMap(UInt8.init(exactly:))
        guard bytes.count == count else { return nil }
        let color: CellColor =
            mode == 2
            ? CellColor(red: bytes[0], green: bytes[1], blue: bytes[2]) : CellColor(paletteIndex: bytes[0])
        return Color(color)?._ink
    }
}
