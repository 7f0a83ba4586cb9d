/// Finds the tokens of one line.
struct Tokenizer {
    typealias Kind = KeyPath<SyntaxHighlighter.Colors, Color>

    let language: Language
    let line: [UInt8]

    /// False where only the state is wanted.
    var findsWords: Bool = true

    /// - Parameter state: 0, or one more than the index of the region that is open.
    func scan(state: inout Int, visit: (Range<Int>, Kind) -> Void) {
        var index: Int = 0
        var open: Int? = language.regions.indices.contains(state - 1) ? state - 1 : nil
        state = 0
        while index < line.count || open != nil {
            let start: Int = index
            if open == nil, line[index].isInWord {
                while index < line.count, line[index].isInWord || continuesWord(at: index, from: start) {
                    index += 1
                }
                if findsWords, let kind = kind(ofWord: start..<index) { visit(start..<index, kind) }
                continue
            }
            if open == nil {
                open = line[index].isBlank ? nil : language.regions.firstIndex { opens($0, at: index) }
                index += open.map { language.regions[$0].opening.count } ?? 1
            }
            guard let number = open.take() else { continue }
            let region: Language.Region = language.regions[number]
            let end: Int? = end(of: region, from: index)
            if end == nil, region.spansLines { state = number + 1 }
            index = end ?? line.count
            visit(start..<index, region.isComment ? \.comment : isKey(endingAt: index) ? \.name : \.string)
        }
    }

    /// The point in a number, or the hyphen in a key.
    private func continuesWord(at index: Int, from start: Int) -> Bool {
        guard index + 1 < line.count else { return false }
        return line[start].isDigit
            ? line[index] == UInt8(ascii: ".") && line[index + 1].isDigit
            : language.keySeparator != nil && line[index] == UInt8(ascii: "-")
    }

    private func kind(ofWord range: Range<Int>) -> Kind? {
        if isKey(endingAt: range.upperBound) { return \.name }
        if line[range.lowerBound].isDigit { return \.number }
        let word = String(decoding: line[range], as: UTF8.self)
        if language.keywords.contains((language.ignoresCase ? word.lowercased() : word)[...]) {
            return \.keyword
        }
        return language.hasTypes && word.first?.isUppercase == true ? \.name : nil
    }

    private func isKey(endingAt end: Int) -> Bool {
        guard let separator = language.keySeparator,
            let next = line[end...].firstIndex(where: { !$0.isBlank })
        else { return false }
        return line[next] == separator && line[(next + 1)...].first != UInt8(ascii: "/")
    }

    private func opens(_ region: Language.Region, at index: Int) -> Bool {
        guard line[index] == region.opening[0], line[index...].starts(with: region.opening) else {
            return false
        }
        let before: UInt8 = index > 0 ? line[index - 1] : UInt8(ascii: " ")
        switch region.opening[0] {
        // "$#" and "page#top" are no comments.
        case UInt8(ascii: "#"): return before.isBlank
        // An apostrophe, or one of Rust's lifetimes, is not closed soon.
        case UInt8(ascii: "'") where !region.spansLines:
            guard let end = end(of: region, from: index + 1) else { return false }
            return !language.quotesOneCharacter || end - index <= 3 || line[index + 1] == UInt8(ascii: "\\")
        default: return true
        }
    }

    /// The index after the region's closing delimiter, if that is on this line.
    private func end(of region: Language.Region, from start: Int) -> Int? {
        guard let first = region.closing.first else { return nil }
        var index: Int = start
        while index < line.count {
            if line[index] == first, line[index...].starts(with: region.closing) {
                return index + region.closing.count
            }
            index += !region.isComment && line[index] == UInt8(ascii: "\\") ? 2 : 1
        }
        return nil
    }
}
