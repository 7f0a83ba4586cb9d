/// Splits Swift source into words, string literals, bracketed groups and single symbols, and skips comments.
struct SourceScanner {
    private(set) var rest: Substring

    init(_ source: String) {
        rest = source[...]
    }

    /// All the tokens of `source`. Each is a slice of it.
    static func tokens(of source: String) -> [Substring] {
        var scanner = SourceScanner(source)
        return Array(AnyIterator { scanner.next() })
    }

    mutating func next() -> Substring? {
        skipTrivia()
        let start: Substring = rest
        guard let first = rest.first else { return nil }
        let hashes: Substring = rest.prefix { $0 == "#" }
        if first.isIdentifierPart {
            rest = rest.drop(while: \.isIdentifierPart)
        } else if rest[hashes.endIndex...].first == "\"" {
            skipString(hashes: hashes)
        } else if let closer = ["(": ")", "[": "]", "{": "}"][first] {
            rest = rest.dropFirst()
            while let token = next(), token != closer {}
        } else if skip("`") {
            rest = rest.drop { $0 != "`" }.dropFirst()
        } else if !skip("->") {
            rest = rest.dropFirst()
        }
        return start[..<rest.startIndex]
    }

    mutating func skipTrivia() {
        var depth: Int = 0
        while let first = rest.first {
            if skip("/*") {
                depth += 1
            } else if depth > 0, skip("*/") {
                depth -= 1
            } else if depth > 0 || first.isWhitespace {
                rest = rest.dropFirst()
            } else if skip("//") {
                rest = rest.drop { !$0.isNewline }
            } else {
                return
            }
        }
    }

    private mutating func skipString(hashes: Substring) {
        rest = rest[hashes.endIndex...]
        let quotes: String = rest.hasPrefix("\"\"\"") ? "\"\"\"" : "\""
        rest = rest.dropFirst(quotes.count)
        while !rest.isEmpty, !skip(quotes + hashes) {
            if skip("\\" + hashes), rest.first == "(" { _ = next() } else { rest = rest.dropFirst() }
        }
    }

    private mutating func skip(_ text: String) -> Bool {
        guard rest.hasPrefix(text) else { return false }
        rest = rest.dropFirst(text.count)
        return true
    }
}

extension Character {
    var isIdentifierPart: Bool { isLetter || isNumber || self == "_" || !isASCII && !isWhitespace }
}
