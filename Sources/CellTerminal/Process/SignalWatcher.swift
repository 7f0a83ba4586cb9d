internal import CCurses
import Foundation

/// Passes on, on the main queue, the signals that come while the terminal is held.
@MainActor final class SignalWatcher {
    private let watcher: ReadWatcher
    private var sizeTimer: (any DispatchSourceTimer)?

    /// - Parameters:
    ///   - onSignals: Gets the numbers of all the signals and other notices that are waiting.
    ///   - checkSize: Called a few times a second if `terminal` is not the controlling one, and so sends no SIGWINCH.
    init(
        terminal: Int32, hasRunLoop: Bool, onSignals: @escaping @MainActor (Set<Int32>) -> Void,
        checkSize: @escaping @MainActor () -> Void
    ) {
        watcher = ReadWatcher(descriptor: cellui_signal_descriptor(), hasRunLoop: hasRunLoop) {
            var numbers: [UInt8] = Array(repeating: 0, count: 4096)
            let count: Int = read(cellui_signal_descriptor(), &numbers, numbers.count)
            if count > 0 { onSignals(Set(numbers[..<count].map(Int32.init))) }
        }
        guard tcgetpgrp(terminal) < 0 else { return }
        sizeTimer = DispatchSource.makeTimerSource(queue: .main)
        sizeTimer?.schedule(deadline: .now() + 0.2, repeating: 0.2)
        sizeTimer?.activateOnMainActor(checkSize)
    }

    func cancel() {
        watcher.cancel()
        sizeTimer?.cancel()
    }
}
