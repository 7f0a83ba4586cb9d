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
        for (kind, width) in zip(ReducedEmoji.allCases, sampleWidths.dropFirst())
        where width == 2 || width == 1 && kind != .flag {
            widths[kind] = width
        }
    }

    /// Nil if the stand-in has to do.
    func width(of kind: ReducedEmoji) -> Int? { widths[kind] }
}
