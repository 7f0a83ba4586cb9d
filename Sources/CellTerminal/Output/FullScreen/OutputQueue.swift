internal import CCurses
import Foundation

/// Bytes on their way to the terminal. Writing never blocks, so a slow terminal does not slow the app.
@MainActor final class OutputQueue {
    /// Append to this, then call `send`.
    var bytes: [UInt8] = []
    /// Called when the terminal has caught up with bytes that it could not take at once.
    var onDrained: () -> Void = {}

    private let descriptor: Int32
    private var sentCount: Int = 0
    private var source: (any DispatchSourceWrite)?

    init(descriptor: Int32) {
        self.descriptor = descriptor
    }

    var isBackedUp: Bool { source != nil }

    func send() {
        guard !isBackedUp, !writeWhatFits() else { return }
        source = DispatchSource.makeWriteSource(fileDescriptor: descriptor, queue: .main)
        source?.activateOnMainActor { [unowned self] in
            guard writeWhatFits() else { return }
            source.take()?.cancel()
            onDrained()
        }
    }

    /// Waits until the terminal has taken everything, or has taken nothing for a second. The rest is dropped.
    func drain() {
        source.take()?.cancel()
        var request: pollfd = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
        while !writeWhatFits(), poll(&request, 1, 1000) != 0 {}
        (bytes, sentCount) = ([], 0)
    }

    /// Returns whether nothing is left. What a vanished terminal refuses is dropped; the reader sees it go.
    private func writeWhatFits() -> Bool {
        while sentCount < bytes.count {
            let written: Int = bytes.withUnsafeBytes { bytes in
                bytes.baseAddress.map { cellui_tty_write($0 + sentCount, bytes.count - sentCount) } ?? 0
            }
            if written < 0, errno == EAGAIN || errno == EINTR { return false }
            sentCount = written > 0 ? sentCount + written : bytes.count
        }
        bytes.removeAll(keepingCapacity: true)
        sentCount = 0
        return true
    }
}
