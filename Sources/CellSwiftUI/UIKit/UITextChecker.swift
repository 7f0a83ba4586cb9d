/// Checks spelling against the system's word list, `/usr/share/dict/words`. With no list, every word passes.
public final class UITextChecker {
    private static let words: Set<String> = {
        let list: String = (try? String(contentsOfFile: "/usr/share/dict/words", encoding: .utf8)) ?? ""
        return Set(list.lowercased().components(separatedBy: .newlines)).subtracting([""])
    }()

    /// Creates a checker.
    public init() {}

    /// The first word in a range that is not in the list, or a range at `NSNotFound`. The language has no effect.
    public func rangeOfMisspelledWord(
        in text: String, range: NSRange, startingAt offset: Int, wrap: Bool, language: String
    ) -> NSRange {
        let misspelled: [NSRange] = text.split { !$0.isLetter && $0 != "'" }
            .filter { !Self.words.isEmpty && !Self.words.contains($0.lowercased()) }
            .map { NSRange($0.startIndex..<$0.endIndex, in: text) }
            .filter { range.contains($0.location) }
        return misspelled.first { $0.location >= offset } ?? (wrap ? misspelled.first : nil)
            ?? NSRange(location: NSNotFound, length: 0)
    }
}
