import CellGrid
import CellTerminal
import Foundation

/// The terminal with no views on it, for what they would hide or make slow.
@MainActor struct BareTerminal {
    private let terminal: SystemTerminal

    init() throws {
        terminal = try SystemTerminal(hasRunLoop: true)
    }

    /// Prints a line for each event, to be read after "q". "!" and "?" also print a line 50 ms and 1 s later.
    func showEvents() {
        var frame = CellBuffer(size: terminal.size)
        frame.cells[0] = Cell(glyph: Glyph(narrow: "@"), attributes: .reverse)
        terminal.present(SharedCells(frame), changedRows: [0], cursor: GridPoint(x: 5, y: 2))
        var alarm: (any DispatchSourceTimer)?
        func setAlarm(milliseconds: Int) {
            alarm = DispatchSource.makeTimerSource(queue: .main)
            alarm?.schedule(deadline: .now() + .milliseconds(milliseconds))
            alarm?.setEventHandler {
                print("after \(milliseconds) ms")
                fflush(nil)
            }
            alarm?.activate()
        }
        terminal.onInput = { events in
            for event in events {
                switch event {
                case .key(.character("q"), []): exit(0)
                case .key(.character("!"), []): setAlarm(milliseconds: 50)
                case .key(.character("?"), []): setAlarm(milliseconds: 1000)
                case .key(let key, let modifiers): print("key \(key) \(modifiers.rawValue)")
                case .mouse(let report): print("mouse \(report.position.x) \(report.position.y)")
                case .paste(let text): print("paste \(text.utf8.count)")
                }
            }
            fflush(nil)
        }
        terminal.onReport = {
            guard case .focus(let isFocused) = $0 else { return }
            print("focus \(isFocused)")
            fflush(nil)
        }
        RunLoop.main.run()
    }

    /// Gives every cell a colour of its own: its number. After a key the numbers count on.
    func showGradient() {
        var offset = 0
        func draw() {
            var frame = CellBuffer(size: terminal.size)
            for index in frame.cells.indices {
                let value = index + offset
                let color = CellColor(
                    red: UInt8(value >> 16), green: UInt8(value >> 8 & 255), blue: UInt8(value & 255))
                frame.cells[index] = Cell(glyph: Glyph(narrow: "x"), foreground: color)
            }
            terminal.present(SharedCells(frame), changedRows: Array(0..<frame.size.height), cursor: nil)
            offset += frame.cells.count
        }
        draw()
        terminal.onInput = { _ in draw() }
        RunLoop.main.run()
    }

    /// Shows the next of some seeded frames after each key.
    func showRandomFrames(seed: UInt64) {
        var frames = RandomFrames(size: terminal.size, seed: seed)
        var number = 0
        func draw() {
            let frame = frames.next(number: number)
            let cursor = number % 2 == 0 ? GridPoint(x: number * 7 % frame.size.width, y: number % 5) : nil
            terminal.present(SharedCells(frame), changedRows: Array(0..<frame.size.height), cursor: cursor)
            number += 1
        }
        draw()
        terminal.onInput = { for _ in $0 { draw() } }
        RunLoop.main.run()
    }

    /// Presents each paste as a frame of the paste's own size.
    func showPastes() {
        terminal.onInput = { events in
            for case .paste(let text) in events {
                let rows = text.split(separator: "\n").map { line in
                    var glyphs: [Glyph] = []
                    Glyph.shape(line, into: &glyphs)
                    return glyphs.flatMap { $0.isWide ? [$0, .secondHalf] : [$0] }
                }
                var frame = CellBuffer(size: GridSize(width: rows[0].count, height: rows.count))
                frame.cells = rows.joined().map { Cell(glyph: $0) }
                terminal.present(SharedCells(frame), changedRows: Array(rows.indices), cursor: nil)
            }
        }
        RunLoop.main.run()
    }
}
