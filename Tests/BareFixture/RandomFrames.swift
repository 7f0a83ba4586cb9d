import CellGrid

/// Frames that each differ from the last in a few ways: by runs of styled text, bars, gaps and scrolls.
struct RandomFrames {
    private struct Generator: RandomNumberGenerator {
        var state: UInt64

        mutating func next() -> UInt64 {
            state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return state ^ state >> 32
        }
    }

    private static let texts = [
        "word ", "x", " ", "            ", "─", "日本", "e\u{301}\u{323}", "a b", "किताब", "🥲", "⚠️ ", "🇩🇪",
    ]
    private static let colors: [CellColor] = [
        .terminalDefault, .terminalDefault, .terminalDefault, CellColor(paletteIndex: 1),
        CellColor(paletteIndex: 12), CellColor(paletteIndex: 150), CellColor(red: 200, green: 30, blue: 90),
    ]

    private var random: Generator
    private var rows: [[Cell]]

    init(size: GridSize, seed: UInt64) {
        random = Generator(state: seed)
        rows = Array(repeating: Array(repeating: .blank, count: size.width), count: size.height)
    }

    /// The frame's number is at its top left, so that a test can tell when it has arrived.
    mutating func next(number: Int) -> CellBuffer {
        if Int.random(in: 0..<3, using: &random) == 0 { scroll() }
        for _ in 0..<Int.random(in: 1...(number == 0 ? 60 : 10), using: &random) { paintRun() }
        paint("#\(number) ", like: .blank, x: 0, y: 0)
        var frame = CellBuffer(size: GridSize(width: rows[0].count, height: rows.count))
        frame.cells = Array(rows.joined())
        return frame
    }

    private mutating func scroll() {
        let (top, bottom) = (
            Int.random(in: 0...2, using: &random), rows.count - .random(in: 1...2, using: &random)
        )
        let isUp = Bool.random(using: &random)
        for _ in 0..<Int.random(in: 1...2, using: &random) {
            let width = rows.remove(at: isUp ? top : bottom).count
            rows.insert(Array(repeating: .blank, count: width), at: isUp ? bottom : top)
        }
    }

    private mutating func paintRun() {
        var style = Cell.blank
        if Int.random(in: 0..<4, using: &random) > 0 {
            style.foreground = RandomFrames.colors.randomElement(using: &random)!
            style.background = RandomFrames.colors.randomElement(using: &random)!
            style.attributes = CellAttributes(
                rawValue: .random(in: 0..<64, using: &random) & .random(in: 0..<64, using: &random))
        }
        if Int.random(in: 0..<12, using: &random) == 0 {
            style.attributes.decoration = CellDecoration(link: "https://example.com/", underlineStyle: .curly)
        }
        let text = RandomFrames.texts.randomElement(using: &random)!
        paint(
            String(repeating: text, count: .random(in: 1...5, using: &random)), like: style,
            x: .random(in: rows[0].indices, using: &random), y: .random(in: rows.indices, using: &random))
    }

    private mutating func paint(_ text: String, like style: Cell, x: Int, y: Int) {
        var glyphs: [Glyph] = []
        Glyph.shape(text[...], into: &glyphs)
        var row = rows[y]
        for (column, glyph) in zip(x..<row.count, glyphs.flatMap { $0.isWide ? [$0, .secondHalf] : [$0] }) {
            row[column] = style
            row[column].glyph = glyph
        }
        // Half a wide character becomes a blank, as it does in a window.
        for column in row.indices {
            let isWhole =
                row[column].glyph == .secondHalf
                ? column > 0 && row[column - 1].glyph.isWide
                : !row[column].glyph.isWide || column + 1 < row.count && row[column + 1].glyph == .secondHalf
            if !isWhole { row[column].glyph = .space }
        }
        rows[y] = row
    }
}
