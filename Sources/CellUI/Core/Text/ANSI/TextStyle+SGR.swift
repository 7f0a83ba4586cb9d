import CellGrid

extension TextStyle {
    private static let attributesSet: [Int: CellAttributes] = [
        1: .bold, 2: .dim, 3: .italic, 7: .reverse, 9: .strikethrough,
    ]
    private static let attributesCleared: [Int: CellAttributes] = [
        22: [.bold, .dim], 23: .italic, 24: .underline, 27: .reverse, 29: .strikethrough,
    ]

    /// Carries out the parameters of a Select Graphic Rendition sequence.
    mutating func apply(graphicRendition bytes: ArraySlice<UInt8>) {
        var parameters: ArraySlice<[Int]> = bytes.split(
            separator: UInt8(ascii: ";"), omittingEmptySubsequences: false
        ).map(TextStyle.parts)[...]
        while let parts = parameters.popFirst() {
            let code: Int = parts == [4, 0] ? 24 : parts[0]
            switch code {
            case 0: self = TextStyle()
            case 30...37, 90...97: ink = TextStyle.themeInk(code % 10, isBright: code >= 90)
            case 40...47, 100...107: highlight = TextStyle.themeInk(code % 10, isBright: code >= 100)
            case 38: ink = TextStyle.extendedColor(parts, &parameters)?._ink ?? ink
            case 48: highlight = TextStyle.extendedColor(parts, &parameters)?._ink ?? highlight
            case 4, 21:
                setUnderline(
                    UnderlineStyle(rawValue: code == 21 ? 2 : UInt8(clamping: parts.dropFirst().first ?? 1)))
            case 58: if let color = TextStyle.extendedColor(parts, &parameters) { setUnderlineColor(color) }
            case 59: setUnderlineColor(nil)
            case 39: ink = nil
            case 49: highlight = nil
            default:
                attributes.formUnion(TextStyle.attributesSet[code] ?? [])
                attributes.subtract(TextStyle.attributesCleared[code] ?? [])
                decided = attributes
            }
        }
    }

    private mutating func setUnderline(_ shape: UnderlineStyle?) {
        attributes.insert(.underline)
        decided = attributes
        let pattern = Text.LineStyle.Pattern(shape: shape ?? .single)
        decoration = TextDecoration(
            underline: Text.LineStyle(pattern: pattern, color: decoration?.underline?.color))
    }

    private mutating func setUnderlineColor(_ color: Color?) {
        decoration = TextDecoration(
            underline: Text.LineStyle(pattern: decoration?.underline?.pattern ?? .solid, color: color))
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
    private static func extendedColor(_ parts: [Int], _ following: inout ArraySlice<[Int]>) -> Color? {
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
        return Color(color)
    }
}
