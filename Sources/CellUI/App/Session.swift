import CellGrid
import CellTerminal

/// One run of a window on the real terminal: it passes input and sizes in, and decides when frames are drawn.
@MainActor final class Session {
    private enum Ending: Equatable {
        case quit(status: Int32)
        case interrupt
    }

    /// The least pause after a frame before one for a task's changes, so that drawing cannot crowd out the task.
    private static let restAfterFrame: TimeInterval = 0.008

    private let terminal: SystemTerminal
    private let window: Window
    private let clock: WindowClock = .system
    private let timer: any DispatchSourceTimer

    private var onEnd: (Int32) -> Void = { _ in }
    private var ending: Ending?
    private var needsFrame: Bool = true
    private var isInTurn: Bool = false
    private var lastFrameEnd: TimeInterval = 0
    private var timerDeadline: TimeInterval?

    init(showing content: some View, hasRunLoop: Bool) throws {
        terminal = try SystemTerminal(hasRunLoop: hasRunLoop)
        // Not before the line that can throw: releasing a source that was never started traps.
        timer = DispatchSource.makeTimerSource(queue: .main)
        var environment: EnvironmentValues = EnvironmentValues()
        if Session.hasLightBackground {
            environment.colorScheme = .light
            terminal.noteBackground(isLight: true)
        }
        window = Window(size: terminal.size, terminal: terminal, environment: environment, content: content)
        window.enableInspector()
        window.enableAddressAlerts()
    }

    /// Draws the first frame. The session lives until `onEnd` is called, on the main queue.
    func start(onEnd: @escaping (Int32) -> Void) {
        self.onEnd = onEnd
        DefaultsSaving.arrange()
        window.onQuit = { self.end(.quit(status: $0)) }
        window.onNeedsFrame = { [unowned self] in
            needsFrame = true
            if !isInTurn { scheduleFrame() }
        }
        terminal.onInput = { [unowned self] events in
            takeTurn { for event in events where ending == nil { handle(event) } }
        }
        terminal.onResize = { [unowned self] in takeTurn { window.resize(to: terminal.size) } }
        timer.activateOnMainActor { [unowned self] in
            timerDeadline = nil
            takeTurn { needsFrame = true }
        }
        terminal.onReport = { [unowned self] report in takeTurn { handle(report) } }
        takeTurn {}
    }

    private func handle(_ report: TerminalReport) {
        switch report {
        case .background(let color):
            let levels: SIMD3<Double> = SIMD3(color.components ?? .zero)
            adopt((levels * SIMD3(0.3, 0.59, 0.11)).sum() > 127 ? .light : .dark)
        case .colorScheme(let isLight): adopt(isLight ? .light : .dark)
        case .focus(let isFocused): window.noteFocus(isFocused)
        case .pasteTruncated(let droppedBytes): window.notePasteTruncated(droppedBytes: droppedBytes)
        case .cursor, .attributes, .model: break
        }
    }

    private func adopt(_ scheme: ColorScheme) {
        guard scheme != window.root.environment.colorScheme else { return }
        terminal.noteBackground(isLight: scheme == .light)
        window.updateEnvironment { $0.colorScheme = scheme }
        needsFrame = true
    }

    /// Some terminals say in `COLORFGBG` which of the sixteen theme colours their background is.
    private static var hasLightBackground: Bool {
        ["7", "15"].contains(Variables.process["COLORFGBG"].split(separator: ";").last)
    }

    /// Does some work, and then draws one frame for all that it changed.
    private func takeTurn(_ work: () -> Void) {
        guard !isInTurn else { return work() }
        isInTurn = true
        work()
        if needsFrame, ending == nil {
            needsFrame = false
            window.renderFrame()
            lastFrameEnd = clock.now()
        }
        isInTurn = false
        scheduleFrame()
    }

    /// With nothing to draw the timer is off, so an idle app never wakes.
    private func scheduleFrame() {
        let deadline: TimeInterval? =
            needsFrame ? lastFrameEnd + Session.restAfterFrame : window.nextFrameTime
        guard deadline != timerDeadline, ending == nil else { return }
        timerDeadline = deadline
        // A timeline's next entry can be centuries away, which is more than a dispatch time holds.
        let delay: TimeInterval? = deadline.map { min(max(0, $0 - clock.now()), 86_400) }
        timer.schedule(deadline: delay.map { .now() + $0 } ?? .distantFuture)
    }

    private func handle(_ event: InputEvent) {
        guard !window.handle(event) else { return }
        switch event {
        case .key(.character("c"), .control): end(.interrupt)
        case .key(.character("z"), .control):
            window.move(to: .background)
            StoredSetting.saveAll()
            terminal.suspend()
            window.move(to: .active)
        case .key(.character("l"), .control): terminal.repaint()
        // alacritty's keypad sends a line feed for Enter, and so does a Return that was typed before the app began.
        case .key(.character("j"), .control): handle(.key(.enter, []))
        default: break
        }
    }

    /// The code that asked is still running, perhaps in the middle of a frame, so the window closes afterwards.
    private func end(_ reason: Ending) {
        guard ending == nil else { return }
        ending = reason
        DispatchQueue.main.async { self.close(reason) }
    }

    private func close(_ reason: Ending) {
        timer.cancel()
        window.onQuit = { _ in }
        window.move(to: .background)
        window.close()
        StoredSetting.saveAll()
        terminal.close(isUrgent: reason == .interrupt)
        #if DEBUG
        for issue in window.issues { printToStandardError("CellUI: \(issue)") }
        #else
        for issue in window.issues where issue.kind == .missingMetadata {
            printToStandardError("CellUI: \(issue)")
        }
        #endif
        switch reason {
        case .quit(let status): onEnd(status)
        case .interrupt:
            // To the whole job, as the terminal itself would send it, so that a calling script stops too.
            fflush(nil)
            kill(0, SIGINT)
            onEnd(128 + SIGINT)
        }
    }
}
