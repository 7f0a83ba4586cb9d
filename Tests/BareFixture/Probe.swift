import CellGrid
import CellTerminal
import Foundation

/// What Tests/RealTerminals runs. It prints a line for all that it hears, shows samples after "#", and ends at "q".
@MainActor final class Probe {
    private static let markerColumn = 30
    private static let samples = [
        "plain", "日本語 한글", "e\u{301} x\u{323}\u{307}", "👍 🥲", "👍🏽 👩‍💻", "👨‍👩‍👧‍👦 🏳️‍🌈", "⚠️ ❤️ ❤️x", "1️⃣ 🇩🇪 🇯🇵", "น้ำที่",
        "किताब क्षत्रिय", "தமிழ் বাংলা", "\u{1112}\u{1161}\u{11AB} か\u{3099}", "☰ ⚊ ㉈ ䷀", "─┼█▒⣿✔◆❯",
    ]

    private let terminal: SystemTerminal
    private var showsSamples = false

    init() throws {
        terminal = try SystemTerminal(hasRunLoop: true)
    }

    func run() {
        terminal.onInput = { $0.forEach(self.handle) }
        terminal.onResize = draw
        terminal.onReport = { if case .focus(let isFocused) = $0 { self.log("focus \(isFocused)") } }
        log("rows \(Probe.samples.count)")
        draw()
        RunLoop.main.run()
    }

    private func handle(_ event: InputEvent) {
        switch event {
        case .key(.character("q"), []):
            terminal.close()
            exit(0)
        case .key(.character("#"), []):
            showsSamples = true
            draw()
        case .key(let key, let modifiers): log("key \(key) \(modifiers.rawValue)")
        case .mouse(let report):
            let action = "\(report.action)".replacing("CellGrid.MouseReport.Button.", with: "")
            log("mouse \(action) \(report.position.x) \(report.position.y)")
        case .paste(let text): log("paste \(text.utf8.count)")
        }
    }

    /// Dots lead from each sample to a block, which lands where the terminal's own widths put it.
    private func draw() {
        var frame = CellBuffer(size: terminal.size)
        let block = Cell(glyph: .space, attributes: .reverse)
        for (y, sample) in Probe.samples.enumerated() where showsSamples && y < frame.size.height {
            var glyphs: [Glyph] = []
            Glyph.shape(sample[...], into: &glyphs)
            let text = ([.space] + glyphs + [.space]).flatMap { $0.isWide ? [$0, .secondHalf] : [$0] }
            let dots = repeatElement(Glyph(narrow: "."), count: Probe.markerColumn - text.count - 2)
            let row = [block] + (text + dots + [.space]).map { Cell(glyph: $0) } + [block]
            for (x, cell) in row.prefix(frame.size.width).enumerated() {
                frame.cells[y * frame.size.width + x] = cell
            }
        }
        terminal.present(SharedCells(frame), changedRows: Array(0..<frame.size.height), cursor: nil)
        log("size \(frame.size.width) \(frame.size.height)")
    }

    private func log(_ line: String) {
        StandardStream.write(line + "\n")
    }
}
