import CellGrid
import CellTerminal

/// Standard output, as the place where an app's finished lines go.
@MainActor final class StandardOutput: Scrollback.Destination {
    var colorScheme: ColorScheme = .dark

    private let terminal: SystemTerminal?
    private let isColored: Bool

    /// - Parameter isColored: Whether views keep their colours. Ask before the terminal is taken, which redirects
    ///   standard output.
    init(terminal: SystemTerminal?, isColored: Bool) {
        (self.terminal, self.isColored) = (terminal, isColored)
        // In a pipe, an inline app's log would otherwise come in lumps, and late.
        if terminal == nil { StandardStream.bufferByLine() }
    }

    /// The width of lines where there is no terminal: `COLUMNS`, or 80.
    private static var defaultWidth: Int {
        Int(Variables.process["COLUMNS"]).flatMap { $0 > 0 ? min($0, GridSize.limit.width) : nil } ?? 80
    }

    var width: Int {
        terminal.flatMap { $0.size.width > 0 ? $0.size.width : nil } ?? StandardOutput.defaultWidth
    }

    func write(_ text: String) {
        terminal?.makeWayForPipedOutput()
        StandardStream.write(text)
    }

    func write(_ rendering: Rendering) {
        guard rendering.height > 0 else { return }
        write(
            terminal.flatMap { isColored ? $0.lines(of: rendering.cells) : nil } ?? rendering.plainText + "\n"
        )
    }
}
