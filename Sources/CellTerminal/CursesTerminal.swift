internal import CCurses
import CellGrid
import Foundation

/// The process's controlling terminal, drawn through ncurses. It is held from `init` until `close`, and is
/// given back before that if the process exits, is killed or crashes.
@MainActor package final class CursesTerminal: Terminal {
    /// The window's size, up to `GridSize.limit`.
    package var size: GridSize { windowSize.clampedToLimit }

    /// Receives all the events that have arrived together.
    package var onInput: ([InputEvent]) -> Void {
        get { input.onEvents }
        set { input.onEvents = newValue }
    }

    /// Called when `size` has changed. Nothing more is drawn until a frame of that size is presented.
    package var onResize: () -> Void = {}

    private static var isInUse: Bool = false
    /// How long the answer to a query can be expected to take.
    private static let answerTime: Duration = .milliseconds(200)

    private let profile: TerminalProfile
    private let input: InputReader
    private let output: OutputQueue
    private var renderer: FrameRenderer
    private let hasRunLoop: Bool
    private var signals: ReadWatcher?
    private var windowSize: GridSize = GridSize(width: 0, height: 0)
    private var reportsMouse: Bool = true
    private var isHeld: Bool = false
    private var isClosed: Bool = false
    private var backgroundQueryTime: ContinuousClock.Instant?

    /// - Parameter hasRunLoop: Whether the caller is going to run the main run loop, and not only the main queue.
    package init(hasRunLoop: Bool) throws(TerminalFailure) {
        self.hasRunLoop = hasRunLoop
        guard !CursesTerminal.isInUse else { throw .alreadyInUse }
        let descriptor: Int32 = cellui_tty_descriptor()
        guard descriptor >= 0 else { throw .noTerminal }
        let environment: Variables = .process
        Glyph.adoptMeasuringLocale()
        profile = try TerminalProfile(startingCursesFor: environment)
        renderer = FrameRenderer(
            profile: profile, isASCIIOnly: !["", "0"].contains(environment["CELLUI_ASCII"]))
        output = OutputQueue(descriptor: descriptor)
        input = InputReader(
            descriptor: descriptor,
            escapeDelay: UInt16(environment["ESCDELAY"]).map(Int.init) ?? 25)

        output.onDrained = { [unowned self] in draw() }
        input.onHangUp = CursesTerminal.exitAfterHangUp
        input.onCursorReport = { [unowned self] in
            renderer.noteEmojiAnswer($0)
            draw()
        }
        guard hold() else {
            cellui_screen_close()
            throw .noTerminal
        }
        CursesTerminal.isInUse = true
    }

    /// Gives the terminal back for good, and shows what was printed meanwhile.
    package func close() {
        isClosed = true
        release()
        cellui_screen_close()
        CursesTerminal.isInUse = false
    }

    package func present(_ frame: SharedCells, changedRows: [Int], cursor: GridPoint?) {
        renderer.accept(frame, changedRows: changedRows, cursor: cursor)
        draw()
    }

    package func setMouseReporting(_ isOn: Bool) {
        guard isOn != reportsMouse else { return }
        reportsMouse = isOn
        send(isOn ? ModeSequence.mouseOn : ModeSequence.mouseOff)
    }

    package func copyToClipboard(_ text: String) {
        send(ModeSequence.copy(text))
    }

    package func lend(to work: () -> Void) {
        whileReleased {
            cellui_job_begin_lending()
            work()
            cellui_job_end_lending()
        }
    }

    /// Has the screen drawn again to suit the background.
    package func noteBackground(isLight: Bool) {
        renderer.noteBackground(isLight: isLight)
        draw()
    }

    /// Asks for the terminal's background colour, without waiting. `onAnswer` may never be called.
    package func requestBackground(onAnswer: @escaping (CellColor) -> Void) {
        guard profile.colorDepth >= .palette else { return }
        backgroundQueryTime = .now
        input.onBackgroundReport = { [unowned self] in
            backgroundQueryTime = nil
            if !isClosed { onAnswer($0) }
        }
        send(ModeSequence.backgroundQuery)
    }

    /// Stops the job as Ctrl-Z does in other programs, and returns after `fg`.
    package func suspend() {
        whileReleased(cellui_job_stop)
    }

    /// Draws the whole screen again, in case something else has written on it.
    package func repaint() {
        let previous: GridSize = size
        measureWindow()
        renderer.invalidate()
        size == previous ? draw() : onResize()
    }

    private func hold() -> Bool {
        guard cellui_tty_hold(profile.exitSequence) else { return false }
        isHeld = true
        output.bytes += profile.entrySequence.utf8
        if reportsMouse, profile.isANSI { output.bytes += ModeSequence.mouseOn.utf8 }
        output.send()
        input.start(hasRunLoop: hasRunLoop)
        signals = ReadWatcher(descriptor: cellui_signal_descriptor(), hasRunLoop: hasRunLoop) {
            [unowned self] in handleSignals()
        }
        repaint()
        return true
    }

    private func release() {
        isHeld = false
        output.drain()
        input.awaitAnswers(until: .now + CursesTerminal.answerTime) { renderer.emojiProbe == .awaitingAnswer }
        // Not every terminal answers this one, so the wait counts from the query.
        if let asked = backgroundQueryTime {
            input.awaitAnswers(until: asked + CursesTerminal.answerTime) { backgroundQueryTime != nil }
        }
        input.stop()
        signals.take()?.cancel()
        cellui_tty_release()
    }

    private func whileReleased(_ work: () -> Void) {
        guard isHeld else { return work() }
        release()
        work()
        if !isClosed, !hold() { CursesTerminal.exitAfterHangUp() }
    }

    /// A terminal that is behind gets no more frames until it has caught up, and then only the latest.
    private func draw() {
        guard isHeld, !output.isBackedUp else { return }
        renderer.render(for: windowSize, into: &output.bytes)
        output.send()
    }

    private func send(_ sequence: String) {
        guard isHeld, profile.isANSI else { return }
        output.bytes += sequence.utf8
        output.send()
    }

    private func measureWindow() {
        var columns: Int32 = 0
        var rows: Int32 = 0
        cellui_tty_size(&columns, &rows)
        windowSize = GridSize(width: Int(columns), height: Int(rows))
    }

    /// However many signals are waiting, the window is measured and drawn once.
    private func handleSignals() {
        var numbers: [UInt8] = Array(repeating: 0, count: 4096)
        let count: Int = read(cellui_signal_descriptor(), &numbers, numbers.count)
        guard count > 0 else { return }
        if numbers[..<count].contains(UInt8(SIGTSTP)) { return suspend() }
        if numbers[..<count].contains(UInt8(SIGCONT)) { cellui_tty_reassert_modes() }
        repaint()
    }

    private static func exitAfterHangUp() {
        exit(128 + SIGHUP)
    }
}
