import CellGrid

/// Draws full-screen frames on an ECMA-48 terminal, with nothing of ncurses but its terminfo.
@MainActor final class DirectEncoder: FrameEncoder {
    private let profile: TerminalProfile
    private var writer: RowWriter
    private var windowHeight: Int = 0

    init(profile: TerminalProfile, adapter: CellAdapter) {
        self.profile = profile
        writer = RowWriter(profile: profile, adapter: adapter, addressing: .absolute)
    }

    var canScroll: Bool { profile.movesLines || profile.hasMargins }
    var needsRepaint: Bool { false }

    func repaint(_ frame: SharedCells, in window: GridSize, cursor: GridPoint?, into output: inout [UInt8]) {
        output += (ModeSequence.plainStyle + profile.clear).utf8
        (writer.width, windowHeight) = (window.width, window.height)
        (writer.cursor.column, writer.cursor.row) = (0, 0)
        for y in 0..<frame.buffer.size.height { writer.write(frame.row(y), over: [], at: y, into: &output) }
        finish(at: cursor, into: &output)
    }

    func scroll(_ scroll: Scroll, into output: inout [UInt8]) {
        profile.movesLines
            ? scroll.appendBytes(to: &output, windowHeight: windowHeight)
            : scroll.appendBytesUsingMargins(to: &output)
        (writer.cursor.column, writer.cursor.row) = (0, 0)
    }

    func update(
        rows: [Int], of frame: SharedCells, over shown: SentRows, cursor: GridPoint?,
        into output: inout [UInt8]
    ) {
        for y in rows { writer.write(frame.row(y), over: shown.rows[y], at: y, into: &output) }
        finish(at: cursor, into: &output)
    }

    func close() {}

    private func finish(at cursor: GridPoint?, into output: inout [UInt8]) {
        writer.resetStyle(into: &output)
        if let cursor { writer.cursor.move(toColumn: cursor.x, row: cursor.y, into: &output) }
    }
}
