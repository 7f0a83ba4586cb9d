import CellGrid

/// Applies the Markdown that SwiftUI does in a literal: emphasis, strikethrough, code, links and inflection.
///
/// Markup that is not closed stays as it was written.
struct InlineMarkdown {
    enum Piece {
        case markup(Substring)
        case verbatim(Substring)
        case styled(Text)

        var text: Text {
            switch self {
            case .markup(let string), .verbatim(let string): Text(verbatim: String(string))
            case .styled(let text): text
            }
        }
    }

    /// One character of the source.
    private struct Unit {
        let character: Character

        /// Whether it can still be taken for markup.
        var isActive: Bool
        var style: TextStyle = TextStyle()

        /// What is shown in its place.
        var replacement: String?
    }

    // Beyond these, markup stays as it was written, so that no input takes more than linear time.
    private static var deepestNesting: Int { 32 }
    private static var longestAddress: Int { 2083 }

    private var units: [Unit] = []

    init(_ pieces: [Piece]) {
        for piece in pieces {
            let isMarkup: Bool = if case .markup = piece { true } else { false }
            piece.text.forEachRun(interpretingLiterals: true) { string, style in
                units += string.map { Unit(character: $0, isActive: isMarkup, style: style) }
            }
        }
        applyEscapesAndCode()
        applyBrackets()
        applyEmphasis()
    }

    /// The result, in runs of one style.
    var texts: [Text] {
        var runs: [(string: String, style: TextStyle)] = []
        for unit in units where unit.replacement != "" {
            if runs.last?.style != unit.style { runs.append(("", unit.style)) }
            runs[runs.count - 1].string += unit.replacement ?? String(unit.character)
        }
        return runs.map { Text(storage: .string($0.string), style: $0.style) }
    }

    // MARK: Passes

    private mutating func applyEscapesAndCode() {
        for index in units.indices {
            if markup(at: index) == "\\", let next = markup(at: index + 1), next.isASCII, next.isMark {
                remove(index..<index + 1)
                units[index + 1].isActive = false
            } else if markup(at: index) == "`" {
                let opening: Range<Int> = run(at: index)
                let closing: Range<Int>? = run(like: opening)
                for inside in index..<(closing ?? opening).upperBound { units[inside].isActive = false }
                if let closing { [opening, closing].forEach { remove($0) } }
            }
        }
    }

    private mutating func applyBrackets() {
        var openings: [Int] = []
        for index in units.indices {
            if markup(at: index) == "[" {
                openings = openings.suffix(InlineMarkdown.deepestNesting - 1) + [index]
            }
            guard markup(at: index) == "]", let start = openings.popLast(),
                let end = parenthesis(closing: index + 1)
            else { continue }
            let target = String(units[index + 2..<end].map(\.character))
            if markup(at: start - 1) == "^" {
                remove(start - 1..<start)
                if target.filter({ $0 != " " }) == "inflect:true" { inflect(start + 1..<index) }
            } else if let url = target.split(separator: " ").first.flatMap({ URL(string: String($0)) }) {
                add(TextStyle(link: url), to: start + 1..<index)
            }
            remove(start..<start + 1)
            remove(index..<end + 1)
        }
    }

    /// A run opens if a word follows it, and closes if one comes before. Underscores do neither inside a word.
    private mutating func applyEmphasis() {
        var openings: [Character: [Range<Int>]] = [:]
        var index: Int = 0
        while index < units.count {
            guard let mark = markup(at: index), "*_~".contains(mark) else {
                index += 1
                continue
            }
            var marks: Range<Int> = run(at: index)
            index = marks.upperBound
            let (before, after): (Character, Character) = (
                character(at: marks.lowerBound - 1), character(at: index)
            )
            func touches(_ inner: Character, outside outer: Character) -> Bool {
                !inner.isWhitespace && (outer.isWhitespace || outer.isMark || mark != "_" && !inner.isMark)
            }
            while touches(before, outside: after), !marks.isEmpty, let opening = openings[mark]?.popLast() {
                let count: Int = min(opening.count, marks.count, 2)
                let attribute: CellAttributes = mark == "~" ? .strikethrough : count == 2 ? .bold : .italic
                add(TextStyle(attribute, true), to: opening.upperBound..<marks.lowerBound)
                remove(opening.suffix(count))
                remove(marks.prefix(count))
                marks = marks.dropFirst(count)
                if opening.count > count { openings[mark]?.append(opening.dropLast(count)) }
            }
            guard touches(after, outside: before), !marks.isEmpty else { continue }
            openings[mark] = (openings[mark] ?? []).suffix(InlineMarkdown.deepestNesting - 1) + [marks]
        }
    }

    /// Makes the last word agree with the number in the range.
    private mutating func inflect(_ range: Range<Int>) {
        let words: [ArraySlice<Unit>] = units[range].split { $0.character.isWhitespace }
        guard let number = words.first(where: { $0.contains(where: \.character.isNumber) }),
            let noun = words.last?.split(whereSeparator: { !$0.character.isLetter }).last
        else { return }
        let isOne: Bool = number.filter(\.character.isNumber).map(\.character) == ["1"]
        let word = String(noun.map(\.character))
        remove(noun.indices)
        units[noun.startIndex].replacement =
            isOne ? EnglishNoun.singular(of: word) : EnglishNoun.plural(of: word)
    }

    // MARK: Units

    private func character(at index: Int) -> Character {
        units.indices.contains(index) ? units[index].character : " "
    }

    private func markup(at index: Int) -> Character? {
        units.indices.contains(index) && units[index].isActive ? units[index].character : nil
    }

    /// The markup character at `start`, and those like it that follow.
    private func run(at start: Int) -> Range<Int> {
        start..<((start..<units.count).first { markup(at: $0) != units[start].character } ?? units.count)
    }

    /// The next run of the same character and length.
    private func run(like opening: Range<Int>) -> Range<Int>? {
        var from: Int = opening.upperBound
        while let start = (from..<units.count).first(where: {
            markup(at: $0) == units[opening.lowerBound].character
        }) {
            let candidate: Range<Int> = run(at: start)
            if candidate.count == opening.count { return candidate }
            from = candidate.upperBound
        }
        return nil
    }

    private func parenthesis(closing start: Int) -> Int? {
        guard markup(at: start) == "(" else { return nil }
        var depth: Int = 0
        return (start..<units.count).prefix(InlineMarkdown.longestAddress + 2).first {
            depth += markup(at: $0) == "(" ? 1 : markup(at: $0) == ")" ? -1 : 0
            return depth == 0 || depth > InlineMarkdown.deepestNesting
        }
        .flatMap { depth == 0 ? $0 : nil }
    }

    private mutating func remove(_ range: Range<Int>) {
        for index in range { (units[index].isActive, units[index].replacement) = (false, "") }
    }

    private mutating func add(_ style: TextStyle, to range: Range<Int>) {
        for index in range { units[index].style = units[index].style.over(style) }
    }
}

extension Character {
    fileprivate var isMark: Bool { isPunctuation || isSymbol }
}
