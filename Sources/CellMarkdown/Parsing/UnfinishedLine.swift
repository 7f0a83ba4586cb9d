/// The end of a source that may still be arriving.
///
/// Markup that is half there is completed or held back, so that the text has its final look from the start and does not
/// jump when the rest comes. The result depends on the source alone, and not on how that arrived.
struct UnfinishedLine {
    private let line: ArraySlice<UInt8>

    /// The two lines before it, which are empty where the source has none.
    private let previous: ArraySlice<UInt8>
    private let beforePrevious: ArraySlice<UInt8>

    init(in source: [UInt8]) {
        func line(endingAt end: Int) -> ArraySlice<UInt8> {
            end < 0 ? [] : source[(source[..<end].lastIndex(of: .lineFeed).map { $0 + 1 } ?? 0)..<end]
        }
        self.line = line(endingAt: source.count)
        previous = line(endingAt: self.line.startIndex - 1)
        beforePrevious = line(endingAt: previous.startIndex - 1)
    }

    /// The offset of the line in the source.
    var start: Int { line.startIndex }

    /// What to parse in place of the line, or nil to leave it.
    ///
    /// - Parameter isProse: False in code and HTML, where markup means nothing.
    func replacement(isProse: Bool) -> [UInt8]? {
        let content: ArraySlice<UInt8> = line.drop(while: \.isBlank)
        guard isProse else {
            return (1...2).contains(content.count) && content.allSatisfy { $0.isOne(of: "`~") } ? [] : nil
        }
        if previous.startsTable(after: beforePrevious), content.allSatisfy({ $0.isOne(of: "|-: ") }) {
            return previous.delimiter
        }
        if start > 0, isOnlyMarkers(content) { return line.isEmpty ? nil : [] }
        let closed: [UInt8] = InlineCompletion(line).bytes
        if line.startsTable(after: previous) { return closed + [.lineFeed] + closed[...].delimiter }
        return closed[...] == line ? nil : closed
    }

    /// A lone "-" would make a heading of the line above, and a lone "2" would join the item above.
    private func isOnlyMarkers(_ content: ArraySlice<UInt8>) -> Bool {
        if content.first?.isDigit == true {
            let number: ArraySlice<UInt8> = (previous.isEmpty ? beforePrevious : previous).drop(
                while: \.isBlank)
            return number.first?.isDigit == true
                && number.drop(while: \.isDigit).first?.isOne(of: ".)") == true
                && content.drop(while: \.isDigit).allSatisfy { $0.isOne(of: ".) ") }
        }
        let isRuleOrFence: Bool =
            content.count >= 3 && content.allSatisfy { $0 == content.first && $0.isOne(of: "-=*_`~") }
        let isPartOfCheckbox: Bool =
            content.first?.isOne(of: "-+*") == true
            && Array("[x]".utf8).starts(
                with: content.dropFirst(2).map { $0.isBlank ? UInt8(ascii: "x") : $0 })
        return !isRuleOrFence && (isPartOfCheckbox || content.allSatisfy { $0.isOne(of: "-=*_+#>`~| \t") })
    }
}

extension ArraySlice<UInt8> {
    fileprivate func startsTable(after previous: ArraySlice<UInt8>) -> Bool {
        first == UInt8(ascii: "|") && contains { !$0.isOne(of: "| ") }
            && !previous.contains(UInt8(ascii: "|"))
    }

    /// A delimiter row with as many cells as this header.
    fileprivate var delimiter: [UInt8] {
        let end: Int = lastIndex { !$0.isBlank } ?? startIndex
        let pipes: Int = (startIndex..<end).count {
            self[$0] == UInt8(ascii: "|") && ($0 == startIndex || self[$0 - 1] != UInt8(ascii: "\\"))
        }
        return Array((String(repeating: "|-", count: pipes) + "|").utf8)
    }
}

/// A line with its open emphasis and code closed, and without the half of a link's address.
private struct InlineCompletion {
    private var line: ArraySlice<UInt8>

    /// The runs of marks that are open, outermost first.
    private var open: [Range<Int>] = []

    init(_ whole: ArraySlice<UInt8>) {
        line = whole
        var (index, bracket): (Int, Int?) = (line.startIndex, nil)
        while index < line.endIndex {
            let byte: UInt8 = line[index]
            let run: Range<Int> =
                index..<(byte.isOne(of: "*~`")
                ? line[index...].firstIndex { $0 != byte } ?? line.endIndex : index + 1)
            index = run.upperBound
            if byte.isOne(of: "*~`") { read(run) }
            guard !isInCode else { continue }
            if byte == UInt8(ascii: "\\") { index += 1 }
            if byte == UInt8(ascii: "[") { bracket = run.lowerBound }
            guard byte == UInt8(ascii: "]"), bracket.take() != nil, line[index...].first == UInt8(ascii: "(")
            else { continue }
            guard let end = line[index...].firstIndex(of: UInt8(ascii: ")")) else {
                line = line[..<index]
                endsInLink = true
                break
            }
            index = end + 1
        }
    }

    private var endsInLink: Bool = false

    private var isInCode: Bool { open.last.map { line[$0.lowerBound] == UInt8(ascii: "`") } ?? false }

    var bytes: [UInt8] {
        var (text, open): (ArraySlice<UInt8>, [Range<Int>]) = (line, open)
        // Marks with nothing after them yet are not shown.
        while let last = open.last, text[last.upperBound...].allSatisfy(\.isBlank) {
            text = text[..<open.removeLast().lowerBound]
        }
        guard !open.isEmpty || endsInLink else { return Array(text) }
        while text.last?.isBlank == true { text.removeLast() }
        return Array(text) + (endsInLink ? Array("()".utf8) : []) + open.reversed().flatMap { line[$0] }
    }

    private mutating func read(_ run: Range<Int>) {
        let mark: UInt8 = line[run.lowerBound]
        let before: UInt8 = run.lowerBound > line.startIndex ? line[run.lowerBound - 1] : UInt8(ascii: " ")
        let after: UInt8? = line[run.upperBound...].first
        if isInCode || mark == UInt8(ascii: "`") {
            if !isInCode { return open.append(run) }
            if mark == UInt8(ascii: "`"), open.last?.count == run.count { open.removeLast() }
        } else if !before.isBlank, open.last.map({ line[$0.lowerBound] }) == mark {
            var left: Int = run.count
            while left > 0, let last = open.last, line[last.lowerBound] == mark {
                open.removeLast()
                if last.count > left { open.append(last.dropLast(left)) }
                left -= last.count
            }
        } else if before.isOne(of: " \t(["), after?.isBlank != true {
            // "*.swift" is a pattern and "~/bin" a path.
            let isEmphasis: Bool = mark == UInt8(ascii: "*") && after?.isInWord == true
            if run.count >= 2 || after == nil || isEmphasis { open.append(run) }
        }
    }
}
