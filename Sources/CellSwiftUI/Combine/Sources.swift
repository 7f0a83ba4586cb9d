#if !canImport(Combine)
/// A publisher that is written as another one, as a view is written as its body.
protocol DerivedPublisher: Publisher {
    var body: AnyPublisher<Output, Failure> { get }
}

extension DerivedPublisher {
    /// Subscribes.
    public func sink(
        receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void,
        receiveValue: @escaping (Output) -> Void
    ) -> AnyCancellable {
        body.sink(receiveCompletion: receiveCompletion, receiveValue: receiveValue)
    }
}

/// Gives each subscriber one value.
public struct Just<Output>: Publisher, DerivedPublisher {
    /// It does not fail.
    public typealias Failure = Never

    /// The value.
    public let output: Output

    /// Creates the publisher.
    public init(_ output: Output) {
        self.output = output
    }

    var body: AnyPublisher<Output, Never> { AnyPublisher { $0.resolve(.success(output)) } }
}

/// Gives no values.
public struct Empty<Output, Failure: Error>: Publisher, DerivedPublisher {
    let body: AnyPublisher<Output, Failure>

    /// Creates a publisher that finishes at once, or never.
    public init(completeImmediately: Bool = true) {
        body = AnyPublisher { if completeImmediately { $0.finish(.finished) } }
    }
}

/// Fails at once.
public struct Fail<Output, Failure: Error>: Publisher, DerivedPublisher {
    let body: AnyPublisher<Output, Failure>

    /// Creates the publisher.
    public init(outputType: Output.Type = Output.self, failure: Failure) {
        body = AnyPublisher { $0.finish(.failure(failure)) }
    }

    /// Creates the publisher.
    public init(error: Failure) {
        self.init(failure: error)
    }
}

/// Makes a publisher for each subscriber.
public struct Deferred<Source: Publisher>: Publisher, DerivedPublisher {
    /// The source's values.
    public typealias Output = Source.Output
    /// The source's error.
    public typealias Failure = Source.Failure

    let body: AnyPublisher<Source.Output, Source.Failure>

    /// Creates the publisher.
    public init(createPublisher: @escaping () -> Source) {
        body = AnyPublisher { $0.follow(createPublisher(), receiveValue: $0.send) }
    }
}

/// Starts one piece of work at once, and gives its result to every subscriber.
public final class Future<Output, Failure: Error>: Publisher, DerivedPublisher {
    /// Takes the result. Only the first call counts.
    public typealias Promise = (Result<Output, Failure>) -> Void

    private let result: CurrentValueSubject<Result<Output, Failure>?, Never> = CurrentValueSubject(nil)

    /// Starts the work.
    public init(_ attemptToFulfill: @escaping (@escaping Promise) -> Void) {
        attemptToFulfill { [result] in if result.value == nil { result.send($0) } }
    }

    var body: AnyPublisher<Output, Failure> {
        AnyPublisher { [result] in $0.keep(result.compactMap { $0 }.sink(receiveValue: $0.resolve)) }
    }
}

/// Holds a value, and gives subscribers that and each later one.
public final class CurrentValueSubject<Output, Failure: Error>: Publisher, DerivedPublisher {
    private let changes: PassthroughSubject<Output, Failure> = PassthroughSubject()
    private let lock: NSRecursiveLock = NSRecursiveLock()
    private var current: Output

    /// Creates the subject with its first value.
    public init(_ value: Output) {
        current = value
    }

    /// The latest value. Setting it sends it.
    public var value: Output {
        get { lock.withLock { current } }
        set { send(newValue) }
    }

    /// Replaces the value, and hands it to the subscribers.
    public func send(_ input: Output) {
        lock.withLock { current = input }
        changes.send(input)
    }

    /// Ends the subject.
    public func send(completion: Subscribers.Completion<Failure>) {
        changes.send(completion: completion)
    }

    var body: AnyPublisher<Output, Failure> {
        AnyPublisher { [self] downstream in
            downstream.inTurn {
                downstream.follow(changes, receiveValue: downstream.send)
                downstream.send(value)
            }
        }
    }
}

extension Sequence {
    /// Gives each subscriber the elements, and finishes.
    public var publisher: AnyPublisher<Element, Never> {
        AnyPublisher { downstream in
            var elements: Iterator = makeIterator()
            while downstream.isOpen, let element = elements.next() { downstream.send(element) }
            downstream.finish(.finished)
        }
    }
}

extension Result {
    /// Gives each subscriber a value or an error.
    public struct Publisher: CellUI.Publisher, DerivedPublisher {
        /// The type of the value.
        public typealias Output = Success

        let body: AnyPublisher<Success, Failure>

        /// Creates a publisher of a result.
        public init(_ result: Result) {
            body = AnyPublisher { $0.resolve(result) }
        }

        /// Creates a publisher of a value.
        public init(_ output: Success) {
            self.init(Result.success(output))
        }

        /// Creates a publisher of an error.
        public init(_ failure: Failure) {
            self.init(Result.failure(failure))
        }
    }

    /// Gives each subscriber the value or the error.
    public var publisher: Publisher { Publisher(self) }
}
#endif
