import CellGrid

// Where a line may break. These are the rules of Unicode's line breaking algorithm (UAX 14) for the classes that matter
// in a terminal, changed in three ways so that code and paths stay readable:
//
// - Punctuation that starts a word stays with it: `--force`, `/usr`, `.gitignore`.
// - A space allows a break before such a word.
// - Narrow punctuation other than hyphens, dashes and slashes allows no break inside a word: `a!=b`, `f(x)(y)`.
extension Paragraph {
    /// Whether a line may start at a glyph other than the first. Spaces stay on the line before.
    func canBreak(before slot: Int) -> Bool {
        let (previous, next): (Glyph, Glyph) = (glyphs[slot - 1], glyphs[slot])
        guard next != .space, !next.continuesCharacter else { return false }
        if let hint = breakHint(before: slot) { return hint == .allowed }
        if previous == .space { return canBreak(afterSpacesBefore: slot) }
        let (left, right): (BreakClass, BreakClass) = (BreakClass(previous), BreakClass(next))
        guard left.canEndLine, right.canStartLine else { return false }
        return switch (left, right) {
        case (.emDash, .emDash): false
        case (.emDash, _), (_, .emDash), (.breakAfter, _): true
        case (.hyphen, .digit): false
        case (.hyphen, _): !startsWord(punctuationBefore: slot)
        default: previous.isWide || next.isWide
        }
    }

    /// A space does not part a bracket from what it holds, or a word from a lone mark after it, as in French.
    private func canBreak(afterSpacesBefore slot: Int) -> Bool {
        let standsAlone: Bool = slot + 1 == glyphs.count || glyphs[slot + 1] == .space
        if standsAlone, BreakClass(glyphs[slot]) == .closing { return false }
        let wordEnd: Int = endOfText(before: slot, from: 0)
        return wordEnd == 0 || BreakClass(glyphs[wordEnd - 1]) != .opening
    }

    private func startsWord(punctuationBefore slot: Int) -> Bool {
        for glyph in glyphs[..<slot].reversed() {
            if glyph == .space { break }
            if [.letter, .digit].contains(BreakClass(glyph)) { return false }
        }
        return true
    }

    /// The slot after the last glyph in `start..<end` that is not a space, or `start` if all are.
    func endOfText(before end: Int, from start: Int) -> Int {
        var end: Int = end
        while end > start, glyphs[end - 1] == .space { end -= 1 }
        return end
    }

    /// The first slot from `start` on that does not hold a space.
    func endOfSpaces(from start: Int) -> Int {
        var end: Int = start
        while end < glyphs.count, glyphs[end] == .space { end += 1 }
        return end
    }
}

/// The line breaking classes of UAX 14, merged where they behave alike here.
private enum BreakClass {
    /// AL, ID and all that is not below.
    case letter
    /// NU.
    case digit
    /// OP.
    case opening
    /// PR: a currency sign.
    case prefix
    /// CL, CP, EX, IS, NS, CJ and PO.
    case closing
    /// GL and QU.
    case glue
    /// HY and SY.
    case hyphen
    /// BA and IN.
    case breakAfter
    /// B2.
    case emDash

    init(_ glyph: Glyph) {
        let scalar: Unicode.Scalar = glyph.isCluster ? glyph.scalars[0] : Unicode.Scalar(glyph.number) ?? " "
        self =
            switch scalar {
            case "a"..."z", "A"..."Z", "\u{4E00}"..."\u{9FFF}": .letter
            case "0"..."9": .digit
            case "-", "/", "\u{2010}": .hyphen
            case "\u{2014}", "\u{2E3A}", "\u{2E3B}": .emDash
            case "\"", "'", "\u{A0}", "\u{2007}", "\u{2011}", "\u{202F}": .glue
            case "\u{2000}"..."\u{200A}", "\u{2012}", "\u{2013}", "\u{2024}"..."\u{2027}", "\u{3000}":
                .breakAfter
            case _ where BreakClass.closingScalars.contains(scalar): .closing
            default: BreakClass(scalar.properties.generalCategory)
            }
    }

    private init(_ category: Unicode.GeneralCategory) {
        self =
            switch category {
            case .openPunctuation: .opening
            case .closePunctuation: .closing
            case .initialPunctuation, .finalPunctuation: .glue
            case .currencySymbol: .prefix
            case .decimalNumber: .digit
            default: .letter
            }
    }

    /// Apart from brackets, what no line starts with: stops, units, iteration marks and small kana.
    private static let closingScalars: Set<Unicode.Scalar> = Set(
        [
            "!,.:;?‼‽⁇⁈⁉", "、。，．：；！？｡､･・﹐﹒﹔﹕﹖﹗", "%¢°‰′″℃％￠", "々〻〜゠ゝゞヽヾー゛゜",
            "ぁぃぅぇぉっゃゅょゎゕゖ", "ァィゥェォッャュョヮヵヶ",
        ].joined().unicodeScalars)

    var canStartLine: Bool { self != .closing && self != .glue && self != .hyphen && self != .breakAfter }
    var canEndLine: Bool { self != .opening && self != .prefix && self != .glue }
}
