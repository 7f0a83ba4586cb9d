#if !canImport(Combine)
/// A publisher that hands each value that it is sent to its present subscribers, in the order that they came.
public final class PassthroughSubject<Output, Failure: Error>: Publisher {
    private struct Subscriber {
        let id: Int
        let receiveValue: (Output) -> Void
        let receiveCompletion: (Subscribers.Completion<Failure>) -> Void
    }

    // Subscribers are called, and released, outside the lock, since they may send, subscribe or cancel.
    private let lock: NSLock = NSLock()
    private var subscribers: [Subscriber] = []
    private var completion: Subscribers.Completion<Failure>?
    private var latestID: Int = 0

    /// Creates a subject with no subscribers.
    public init() {}

    /// Hands a value to the subscribers.
    public func send(_ input: Output) {
        for subscriber in lock.withLock({ subscribers }) {
            // An earlier subscriber may have cancelled this one.
            if lock.withLock({ index(of: subscriber.id) }) != nil { subscriber.receiveValue(input) }
        }
    }

    /// Tells the subscribers that something has happened.
    public func send() where Output == Void {
        send(())
    }

    /// Ends the subject, for later subscribers too.
    public func send(completion ending: Subscribers.Completion<Failure>) {
        let ended: [Subscriber] = lock.withLock {
            completion = completion ?? ending
            return exchange(&subscribers, with: [])
        }
        for subscriber in ended { subscriber.receiveCompletion(ending) }
    }

    /// Subscribes to the values that are sent from now on.
    public func sink(
        receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void,
        receiveValue: @escaping (Output) -> Void
    ) -> AnyCancellable {
        let (id, ending): (Int, Subscribers.Completion<Failure>?) = lock.withLock {
            latestID += 1
            if completion == nil {
                subscribers.append(
                    Subscriber(id: latestID, receiveValue: receiveValue, receiveCompletion: receiveCompletion)
                )
            }
            return (latestID, completion)
        }
        if let ending { receiveCompletion(ending) }
        return AnyCancellable { [self] in
            _ = lock.withLock { index(of: id).map { subscribers.remove(at: $0) } }
        }
    }

    private func index(of id: Int) -> Int? {
        let index: Int = subscribers.partitioningIndex { $0.id >= id }
        return index < subscribers.count && subscribers[index].id == id ? index : nil
    }
}
#endif
