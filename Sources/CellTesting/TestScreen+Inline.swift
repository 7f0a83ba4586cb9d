import CellGrid
import CellUI

extension TestScreen {
    /// Shows `content` in a window of the given size, in either mode.
    ///
    /// Inline, `lines` are the rows of the region alone, and `scrollback` has what went above it.
    public convenience init(width: Int, height: Int, mode: ScreenMode, @ViewBuilder content: () -> some View)
    {
        let history = RecordedScrollback(width: width)
        let view: some View = content().environment(\.scrollback, Scrollback(destination: history))
        if mode.isInline {
            self.init(width: width, height: height) { view.inlineRegion() }
            window.fitHeightToRegion()
            resize(width: width, height: height)
        } else {
            self.init(width: width, height: height) { view }
        }
        terminal.setMouseReporting(mode.usesMouse && isMouseEnabled)
        (history.terminal, terminal.scrollback) = (terminal, history)
    }

    /// The lines that have gone to the scrollback, in a screen that was given a mode.
    public var scrollback: [String] { terminal.scrollback?.lines ?? [] }
}

/// Keeps what an app adds to its scrollback.
@MainActor final class RecordedScrollback: Scrollback.Destination {
    private(set) var lines: [String] = []
    fileprivate weak var terminal: RecordingTerminal?
    private let initialWidth: Int

    init(width: Int) {
        initialWidth = width
    }

    var width: Int { terminal?.screen.size.width ?? initialWidth }
    var colorScheme: ColorScheme { .dark }

    func write(_ text: String) {
        lines += text.components(separatedBy: "\n").dropLast()
    }

    func write(_ rendering: Rendering) {
        if rendering.height > 0 { write(rendering.plainText + "\n") }
    }
}
