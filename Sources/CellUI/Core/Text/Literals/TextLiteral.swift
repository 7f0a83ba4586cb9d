/// A string literal with its interpolations. Its ranges count UTF-8 bytes.
struct TextLiteral: Equatable, Sendable {
    struct Embedded: Equatable {
        let range: Range<Int>
        let text: Text
    }

    /// All the characters.
    var string: String = ""

    /// The parts that were written in the literal, from the first that may hold markup on.
    var markup: [Range<Int>] = []

    /// The texts that were interpolated.
    var texts: [Embedded] = []

    /// The literal as texts to be joined: as it was written, or with its markup applied.
    func parts(interpreted: Bool) -> [Text] {
        let pieces: [InlineMarkdown.Piece] = pieces(markup: interpreted ? markup : [])
        return interpreted && !markup.isEmpty ? InlineMarkdown(pieces).texts : pieces.map(\.text)
    }

    private func pieces(markup: [Range<Int>]) -> [InlineMarkdown.Piece] {
        let known: [(range: Range<Int>, piece: InlineMarkdown.Piece)] =
            texts.map { ($0.range, .styled($0.text)) } + markup.map { ($0, .markup(string[utf8: $0])) }
        var pieces: [InlineMarkdown.Piece] = []
        var end: Int = 0
        for (range, piece) in known.filter({ !$0.range.isEmpty }).sorted(by: {
            $0.range.lowerBound < $1.range.lowerBound
        }) {
            pieces += [.verbatim(string[utf8: end..<range.lowerBound]), piece]
            end = range.upperBound
        }
        return pieces + [.verbatim(string[utf8: end..<string.utf8.count])]
    }
}
