#if !canImport(Combine)
/// One subscriber of an operator, and the subscriptions that feed it.
///
/// Once it has completed or been cancelled it passes nothing on, and those subscriptions end.
final class Downstream<Output, Failure: Error>: @unchecked Sendable {
    typealias Completion = Subscribers.Completion<Failure>
    private typealias Subscriber = (value: (Output) -> Void, completion: (Completion) -> Void)

    private let lock: NSLock = NSLock()
    private var subscriber: Subscriber?
    private var sources: [AnyCancellable] = []

    /// Held while an operator handles an event, so that its state needs no lock of its own.
    private let turn: NSRecursiveLock = NSRecursiveLock()

    init(receiveValue: @escaping (Output) -> Void, receiveCompletion: @escaping (Completion) -> Void) {
        subscriber = (receiveValue, receiveCompletion)
    }

    var isOpen: Bool { lock.withLock { subscriber != nil } }

    func send(_ value: Output) {
        lock.withLock { subscriber }?.value(value)
    }

    func finish(_ completion: Completion) {
        close()?.completion(completion)
    }

    /// Sends one value and finishes, or fails.
    func resolve(_ result: Result<Output, Failure>) {
        switch result {
        case .success(let value):
            send(value)
            finish(.finished)
        case .failure(let error):
            finish(.failure(error))
        }
    }

    func cancel() {
        _ = close()
    }

    /// Keeps a subscription for as long as this is open.
    func keep(_ source: AnyCancellable) {
        let isKept: Bool = lock.withLock {
            if subscriber != nil { sources.append(source) }
            return subscriber != nil
        }
        if !isKept { source.cancel() }
    }

    func inTurn(_ work: () -> Void) {
        turn.withLock { if isOpen { work() } }
    }

    /// Runs an operator's clean-up between its events.
    func afterTurn(_ work: () -> Void) {
        turn.withLock(work)
    }

    /// Subscribes to a source, one event at a time, until the result is released.
    func subscribe<Source: Publisher>(
        to source: Source, receiveValue: @escaping (Source.Output) -> Void,
        receiveCompletion: @escaping (Subscribers.Completion<Source.Failure>) -> Void
    ) -> AnyCancellable {
        source.sink { completion in
            self.inTurn { receiveCompletion(completion) }
        } receiveValue: { value in
            self.inTurn { receiveValue(value) }
        }
    }

    /// Subscribes to a source for as long as this is open.
    func follow<Source: Publisher>(
        _ source: Source, receiveValue: @escaping (Source.Output) -> Void,
        receiveCompletion: @escaping (Subscribers.Completion<Source.Failure>) -> Void
    ) {
        keep(subscribe(to: source, receiveValue: receiveValue, receiveCompletion: receiveCompletion))
    }

    /// Subscribes to a source, and ends when it does.
    func follow<Source: Publisher>(_ source: Source, receiveValue: @escaping (Source.Output) -> Void)
    where Source.Failure == Failure {
        follow(source, receiveValue: receiveValue, receiveCompletion: finish)
    }

    /// A completion handler for each of several sources: any failure ends this, and so does the last to finish.
    func finishing(afterAllOf count: Int) -> (Completion) -> Void {
        var remaining: Int = count
        return { completion in
            remaining -= 1
            if remaining == 0 || completion.error != nil { self.finish(completion) }
        }
    }

    private func close() -> Subscriber? {
        let (last, ended): (Subscriber?, [AnyCancellable]) = lock.withLock {
            defer { (subscriber, sources) = (nil, []) }
            return (subscriber, sources)
        }
        for source in ended { source.cancel() }
        return last
    }
}

extension Subscribers.Completion {
    var error: Failure? { if case .failure(let error) = self { error } else { nil } }

    func mapError<Other>(_ transform: (Failure) -> Other) -> Subscribers.Completion<Other> {
        error.map { .failure(transform($0)) } ?? .finished
    }
}
#endif
