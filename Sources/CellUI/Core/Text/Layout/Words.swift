extension Sequence<Character> {
    /// The bytes up to the end of the first word. A word is letters, digits and underscores, in one script.
    var lengthThroughWord: Int {
        var length: Int = 0
        var word: Script?
        for character in self {
            let script = Script(character)
            if let word, script?.continues(word) != true { break }
            if script != .common || word == nil { word = script }
            length += character.utf8.count
        }
        return length
    }
}

extension String {
    /// The word that has the character at a UTF-8 offset, or that character alone if it is in no word.
    func word(at offset: Int) -> Range<Int> {
        let after: Substring = self[utf8: offset..<utf8.count]
        guard let character = after.first, !character.isNewline else { return offset..<offset }
        let end: Int = offset + character.utf8.count
        guard Script(character) != nil else { return offset..<end }
        return end - self[utf8: 0..<end].reversed().lengthThroughWord..<offset + after.lengthThroughWord
    }
}

/// The scripts that are told apart in finding the ends of words.
private enum Script: Equatable {
    /// Digits and underscores.
    case common
    case latin, greek, cyrillic, han, hiragana, katakana, hangul
    /// Any other, by the page of 128 scalars that it is on.
    case other(UInt32)

    /// Nil for a character that is in no word.
    init?(_ character: Character) {
        guard character.isLetter, let scalar = character.unicodeScalars.first else {
            guard character.isNumber || character == "_" else { return nil }
            self = .common
            return
        }
        self =
            switch scalar.value {
            case 0..<0x370, 0x1E00..<0x1F00, 0xFF21...0xFF5A: .latin
            case 0x370..<0x400, 0x1F00..<0x2000: .greek
            case 0x400..<0x530: .cyrillic
            case 0x600..<0x700, 0x750..<0x780, 0xFB50..<0xFE00, 0xFE70..<0xFF00: .other(0x600 >> 7)
            case 0x1200..<0x13A0: .other(0x1200 >> 7)
            case 0x1100..<0x1200, 0x3130..<0x3190, 0xAC00..<0xD800: .hangul
            case 0x3040..<0x30A0: .hiragana
            case 0x30A0..<0x3100, 0xFF66...0xFF9F: .katakana
            case 0x3005...0x3007, 0x3400..<0xA000, 0xF900..<0xFB00, 0x20000..<0x40000: .han
            default: .other(scalar.value >> 7)
            }
    }

    func continues(_ word: Script) -> Bool { self == word || self == .common || word == .common }
}
