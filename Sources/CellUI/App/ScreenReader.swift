import CellTerminal

/// Decides when a `Narrator` speaks: at once after a key, and otherwise seldom enough for a clock or a progress bar
/// not to drown out everything else.
@MainActor final class ScreenReader {
    private static let pause: TimeInterval = 2

    private let window: Window
    private let terminal: SystemTerminal
    private var narrator: Narrator = Narrator()
    private var isAwaited: Bool = true
    private var lastSpoken: DispatchTime = .now()
    private var timer: (any DispatchSourceTimer)?

    init(window: Window, terminal: SystemTerminal) {
        (self.window, self.terminal) = (window, terminal)
    }

    func userDidAct() {
        isAwaited = true
    }

    /// Has the whole screen read again.
    func startOver() {
        narrator = Narrator()
    }

    func frameDidRender() {
        guard !isAwaited else { return speak() }
        guard timer == nil else { return }
        timer = DispatchSource.makeTimerSource(queue: .main)
        timer?.schedule(deadline: max(lastSpoken + ScreenReader.pause, .now() + 0.1))
        timer?.activateOnMainActor { [unowned self] in speak() }
    }

    /// Says what is left to say.
    func stop() {
        speak()
    }

    private func speak() {
        timer.take()?.cancel()
        let lines: [String] = narrator.lines(for: window)
        // The answer to a key is often followed by what the key has started, which should not have to wait.
        if !isAwaited, !lines.isEmpty { lastSpoken = .now() }
        isAwaited = false
        terminal.write(lines: lines.map(Scrollback.visible).map { $0 + "\n" }.joined())
    }
}
