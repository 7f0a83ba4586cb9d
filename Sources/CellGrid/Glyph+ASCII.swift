extension Glyph {
    /// An ASCII likeness of a line, block, Braille pattern, arrow, bullet, ellipsis or check mark, for
    /// terminals that lack these or draw them two cells wide. Any other glyph is unchanged.
    package var asciiFallback: Glyph {
        if isReduced {
            return Glyph(rawValue: scalars[0].value | rawValue & Glyph.continuationFlag).asciiFallback
        }
        guard !isCluster, !isWide else { return self }
        let likeness: Unicode.Scalar? =
            switch number {
            case 0xB7: "."
            case 0xD7: "x"
            case Glyph.symbols: Glyph.likenesses[Int(number - Glyph.symbols.lowerBound)]
            default: nil
            }
        return likeness.map { Glyph(rawValue: $0.value | rawValue & Glyph.continuationFlag) } ?? self
    }

    /// From General Punctuation to the end of Braille Patterns.
    private static let symbols: ClosedRange<UInt32> = 0x2010...0x28FF

    private static let likenesses: [Unicode.Scalar?] = symbols.map { Unicode.Scalar($0).flatMap(likeness) }

    private static func likeness(of symbol: Unicode.Scalar) -> Unicode.Scalar? {
        switch symbol {
        case "‐"..."―", "−": "-"
        case "•", "∙": "*"
        case "…", "⋯": "~"
        case "⋮": ":"
        case "‹", "❮": "<"
        case "›", "❯": ">"
        case "✓", "✔": "v"
        case "✕"..."✘", "☑", "☒": "x"
        case "☐", "☆": "o"
        case "★": "*"
        case "░": "."
        case "▒": ":"
        case "▁", "▂": "_"
        case "▔": "-"
        case "▏", "▎", "▕": "|"
        case "▀"..."▟": "#"
        case "─"..."╿": likeness(ofLineNamed: nameWords(of: symbol))
        case "←"..."⇿", "➔"..."➾": direction(in: nameWords(of: symbol)) ?? ">"
        case "■"..."◿": likeness(ofShapeNamed: nameWords(of: symbol))
        case "\u{2800}": " "
        case "\u{2801}"..."\u{28FF}": (symbol.value & 0xFF).nonzeroBitCount > 4 ? "#" : "*"
        default: nil
        }
    }

    private static func nameWords(of symbol: Unicode.Scalar) -> [Substring] {
        (symbol.properties.name ?? "").split { $0 == " " || $0 == "-" }
    }

    private static func likeness(ofLineNamed words: [Substring]) -> Unicode.Scalar {
        if words.contains("DIAGONAL") {
            return words.contains("CROSS") ? "X" : words.last == "LEFT" ? "/" : "\\"
        }
        let runsAcross: Bool = !Set(words).isDisjoint(with: ["HORIZONTAL", "LEFT", "RIGHT"])
        let runsDown: Bool = !Set(words).isDisjoint(with: ["VERTICAL", "UP", "DOWN"])
        return runsAcross && runsDown ? "+" : runsAcross ? "-" : "|"
    }

    private static func likeness(ofShapeNamed words: [Substring]) -> Unicode.Scalar {
        if words.contains("POINTING"), let direction = direction(in: words) { return direction }
        return !Set(words).isDisjoint(with: ["BLACK", "FISHEYE"]) ? "*" : "o"
    }

    private static func direction(in words: [Substring]) -> Unicode.Scalar? {
        let directions: [(word: String, arrow: Unicode.Scalar)] = [
            ("LEFT", "<"), ("RIGHT", ">"), ("UP", "^"), ("DOWN", "v"), ("NORTH", "^"), ("SOUTH", "v"),
        ]
        return words.lazy.compactMap { word in directions.first { word.hasPrefix($0.word) }?.arrow }.first
    }
}
