import CellGrid

/// The meaning of one whole `ESC [` or `ESC O` sequence from the terminal.
struct ControlSequence {
    /// The private-use character before the parameters, such as the `<` of a mouse report.
    private let marker: Unicode.Scalar?
    /// The parameters, each with its colon-separated parts. A part that is left out is nil.
    private let parameters: [[Int?]]
    private let final: Unicode.Scalar

    init(parameters bytes: [UInt8], final: UInt8) {
        marker = bytes.first.map(Unicode.Scalar.init).flatMap { ("<"..."?").contains($0) ? $0 : nil }
        // The arrows have none, and are the keys that people hold down.
        parameters =
            bytes.isEmpty ? [] : ControlSequence.parameters(in: bytes.dropFirst(marker == nil ? 0 : 1))
        self.final = Unicode.Scalar(final)
    }

    private static func parameters(in bytes: ArraySlice<UInt8>) -> [[Int?]] {
        bytes.split(separator: UInt8(ascii: ";"), omittingEmptySubsequences: false).map { parameter in
            parameter.split(separator: UInt8(ascii: ":"), omittingEmptySubsequences: false)
                .map { UInt32(String(decoding: $0, as: UTF8.self)).map(Int.init) }
        }
    }

    var beginsPaste: Bool { marker == nil && final == "~" && self[0] == 200 }

    func report(awaitsCursor: Bool) -> TerminalReport? {
        switch (marker, final) {
        case (nil, "R"):
            guard let row = self[0], let column = self[1], row > 1 || column == 1 || awaitsCursor else {
                return nil
            }
            return .cursor(GridPoint(x: column - 1, y: row - 1))
        case (nil, "I") where parameters.isEmpty: return .focus(true)
        case (nil, "O") where parameters.isEmpty: return .focus(false)
        case ("?", "c"): return .attributes
        case (">", "c"): return self[0].map { .model($0) }
        case ("?", "n") where self[0] == 997: return .colorScheme(isLight: self[1] == 2)
        default: return nil
        }
    }

    var event: InputEvent? {
        switch (marker, final) {
        case ("<", "M"), ("<", "m"):
            guard let code = self[0], let column = self[1], let row = self[2] else { return nil }
            return MouseReport(code: code, column: column, row: row, isRelease: final == "m").map {
                .mouse($0)
            }
        case (nil, "u"): return self[0].flatMap(key(code:))
        case (nil, "~") where self[0] == 27: return self[2].flatMap(key(code:))
        case (nil, "~"): return numberedKey.map { .key($0, modifiers) }
        case (nil, "$"): return numberedKey.map { .key($0, .shift) }
        case (nil, "^"): return numberedKey.map { .key($0, .control) }
        case (nil, "Z"): return .key(.tab, modifiers.union(.shift))
        case (nil, "a"..."d"): return rxvtArrow.map { .key($0, .shift) }
        case (nil, _) where self[0] ?? 1 == 1:
            return ControlSequence.lettered[final].map { .key($0, modifiers) }
        default: return nil
        }
    }

    var singleShiftKey: InputEvent? {
        let modifiers = KeyModifiers(parameter: self[parameters.count - 1])
        switch final {
        case "a"..."d": return rxvtArrow.map { .key($0, .control) }
        // The keypad in application mode sends its keys' own codes, plus 64.
        case "M", "X", "j"..."y":
            return InputEvent(typing: Unicode.Scalar(UInt8(final.value - 64)), modifiers: modifiers)
        default: return ControlSequence.lettered[final].map { .key($0, modifiers) }
        }
    }

    private subscript(index: Int, part part: Int = 0) -> Int? {
        parameters.indices.contains(index) && part < parameters[index].count ? parameters[index][part] : nil
    }

    private var modifiers: KeyModifiers { KeyModifiers(parameter: self[1]) }

    private static let lettered: [Unicode.Scalar: Key] = [
        "A": .up, "B": .down, "C": .right, "D": .left, "H": .home, "F": .end,
        "P": .function(1), "Q": .function(2), "R": .function(3), "S": .function(4),
    ]

    private var rxvtArrow: Key? { ControlSequence.lettered[Unicode.Scalar(UInt8(final.value - 32))] }

    private var numberedKey: Key? {
        guard let number = self[0] else { return nil }
        switch number {
        case 1, 7: return .home
        case 2: return .insert
        case 3: return .delete
        case 4, 8: return .end
        case 5: return .pageUp
        case 6: return .pageDown
        default: return ControlSequence.functionKeyNumbers.firstIndex(of: number).map { .function($0 + 1) }
        }
    }

    /// F1 to F20. The gaps are those between the groups of keys on a VT220.
    private static let functionKeyNumbers: [Int] = (11...34).filter { ![16, 22, 27, 30].contains($0) }

    /// The kitty protocol numbers the keys that have no character within this private-use range.
    private static let namedKeyCodes: ClosedRange<Int> = 57344...63743
    private static let firstKeypadCode: Int = 57399
    private static let keypad: [Key] =
        "0123456789./*-+".map(Key.character) + [
            .enter, .character("="), .character(","), .left, .right, .up, .down, .pageUp, .pageDown, .home,
            .end,
            .insert, .delete,
        ]

    /// A key given by its code point, as `CSI u` and xterm's `modifyOtherKeys` do.
    private func key(code: Int) -> InputEvent? {
        let isRelease: Bool = self[1, part: 1] == 3
        let holdsSuperKey: Bool = ((self[1] ?? 1) - 1) & 0b11_1000 != 0
        guard !isRelease, !holdsSuperKey else { return nil }
        if ControlSequence.namedKeyCodes.contains(code) {
            let index: Int = code - ControlSequence.firstKeypadCode
            return ControlSequence.keypad.indices.contains(index)
                ? .key(ControlSequence.keypad[index], modifiers) : nil
        }
        // Ctrl-C has to be Ctrl-C on a Cyrillic keyboard too, so the key's place on a US one decides.
        let latinCode: Int? = modifiers.contains(.control) && code > 0x7F ? self[0, part: 2] : nil
        guard let scalar = Unicode.Scalar(latinCode ?? code) else { return nil }
        // People press it for Escape, which it is in every other terminal.
        if scalar == "[", modifiers == .control { return .key(.escape, []) }
        guard modifiers.contains(.shift), scalar > " ", scalar != "\u{7F}" else {
            return InputEvent(typing: scalar, modifiers: modifiers)
        }
        let reported: Unicode.Scalar? = latinCode == nil ? self[0, part: 1].flatMap(Unicode.Scalar.init) : nil
        let shifted: Unicode.Scalar =
            reported ?? scalar.properties.uppercaseMapping.unicodeScalars.first ?? scalar
        return InputEvent(typing: shifted, modifiers: modifiers.subtracting(.shift))
    }
}

extension KeyModifiers {
    /// Terminals send one more than the sum of 1 for Shift, 2 for Alt and 4 for Control.
    fileprivate init(parameter: Int?) {
        self.init(rawValue: max((parameter ?? 1) - 1, 0) & 0b111)
    }
}
