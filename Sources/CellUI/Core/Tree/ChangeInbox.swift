import Synchronization

/// Collects, from any thread, the nodes whose state or models have changed.
final class ChangeInbox: Sendable {
    struct Changes {
        var nodes: [Node] = []
        /// The latest that had an animation.
        var transaction: Transaction = Transaction()
        fileprivate var lastThread: pthread_t?
    }

    private struct Contents {
        var changes: Changes = Changes()
        var isHeld: Bool = false

        /// A test that draws frames by hand never lets the main queue run, and must not fill it.
        var isWakeQueued: Bool = false
        var wake: (@MainActor () -> Void)?
    }

    private let contents: Mutex<Contents> = Mutex(Contents())

    var isEmpty: Bool { contents.withLock { $0.changes.nodes.isEmpty } }
    var hasChangeFromThisThread: Bool { contents.withLock { $0.changes.lastThread == pthread_self() } }
    var firstNode: Node? { contents.withLock { $0.changes.nodes.first } }

    /// Sets what runs on the main queue after the first change since the last frame.
    func onChange(_ wake: @escaping @MainActor () -> Void) {
        contents.withLock { $0.wake = wake }
    }

    func post(_ nodes: [Node]) {
        let transaction: Transaction = Transaction.current
        let wake: (@MainActor () -> Void)? = contents.withLock { contents in
            if contents.changes.nodes.isEmpty {
                contents.changes.nodes = nodes
            } else {
                contents.changes.nodes += nodes
            }
            contents.changes.lastThread = pthread_self()
            if !transaction.isEmpty { contents.changes.transaction.merge(transaction) }
            guard !contents.isHeld, !contents.isWakeQueued else { return nil }
            contents.isWakeQueued = contents.wake != nil
            return contents.wake
        }
        guard let wake else { return }
        DispatchQueue.main.async {
            self.contents.withLock { $0.isWakeQueued = false }
            if !self.isEmpty { wake() }
        }
    }

    /// Keeps changes from waking the main queue until `rearm`, because a frame is coming anyway.
    func hold() {
        contents.withLock { $0.isHeld = true }
    }

    /// Lets the next change wake the main queue again, and returns whether any is waiting already.
    func rearm() -> Bool {
        contents.withLock { contents in
            contents.isHeld = false
            return !contents.changes.nodes.isEmpty
        }
    }

    func take() -> Changes {
        contents.withLock { contents in
            defer { contents.changes = Changes() }
            return contents.changes
        }
    }

    func close() {
        contents.withLock { $0 = Contents() }
    }
}
