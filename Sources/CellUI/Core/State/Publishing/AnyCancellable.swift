#if !canImport(Combine)
/// Work that can be stopped.
public protocol Cancellable {
    /// Stops the work.
    func cancel()
}

extension Cancellable {
    /// Keeps the work going for as long as it is in `set`.
    public func store(in set: inout Set<AnyCancellable>) {
        set.insert(self as? AnyCancellable ?? AnyCancellable(self))
    }

    /// Keeps the work going for as long as it is in `collection`.
    public func store(in collection: inout some RangeReplaceableCollection<AnyCancellable>) {
        collection.append(self as? AnyCancellable ?? AnyCancellable(self))
    }
}

/// A subscription, which ends when it is cancelled or released.
public final class AnyCancellable: Cancellable, Hashable {
    private let lock: NSLock = NSLock()
    private var action: (() -> Void)?

    /// Creates one that runs `cancel` once.
    public init(_ cancel: @escaping () -> Void) {
        action = cancel
    }

    /// Creates one that cancels other work.
    public init(_ canceller: some Cancellable) {
        action = canceller.cancel
    }

    deinit {
        action?()
    }

    /// Ends the subscription.
    public func cancel() {
        lock.withLock { action.take() }?()
    }

    /// Whether the two are the same object.
    public static func == (left: AnyCancellable, right: AnyCancellable) -> Bool { left === right }

    /// Hashes the object's identity.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}
#endif
