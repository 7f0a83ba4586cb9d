import CellGrid

/// How wide the terminal draws emoji sequences, found by printing samples and asking where the cursor is.
struct EmojiSupport {
    /// A skin tone and a joined emoji, and then one of each `ReducedEmoji`.
    static let samples: [String] = ["👍🏽👩‍💻", "❤️", "1️⃣", "🇩🇪"]

    /// The columns that the widest sample takes if every part of it is drawn apart, and some to spare.
    static let widthNeeded: Int = 10

    /// Whether a skin tone or a joined emoji is one wide character.
    private(set) var joinsSequences: Bool = false
    private var widths: [ReducedEmoji: Int] = [:]

    /// A terminal that has proved nothing.
    init() {}

    init(sampleWidths: [Int]) {
        joinsSequences = sampleWidths.first == 4
        widths = Dictionary(uniqueKeysWithValues: zip(ReducedEmoji.allCases, sampleWidths.dropFirst()))
        // A terminal that leaves a symbol narrow knows nothing of sequences, and would draw the parts of a keycap or
        // a flag over each other.
        let knowsSequences: Bool = widths[.symbol] == 2
        widths = widths.filter { kind, width in knowsSequences ? width == 2 : kind == .symbol && width == 1 }
    }

    /// Nil if the stand-in has to do.
    func width(of kind: ReducedEmoji) -> Int? { widths[kind] }
}
