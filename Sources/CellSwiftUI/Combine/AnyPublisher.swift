#if !canImport(Combine)
/// A publisher of any kind. Every operator returns one.
public struct AnyPublisher<Output, Failure: Error>: Publisher {
    private let start: (Downstream<Output, Failure>) -> Void

    /// Creates a publisher that runs `start` for each subscriber.
    init(start: @escaping (Downstream<Output, Failure>) -> Void) {
        self.start = start
    }

    /// Hides a publisher's type.
    public init(_ publisher: some Publisher<Output, Failure>) {
        self.init { $0.follow(publisher, receiveValue: $0.send) }
    }

    /// Subscribes.
    public func sink(
        receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void,
        receiveValue: @escaping (Output) -> Void
    ) -> AnyCancellable {
        let downstream = Downstream(receiveValue: receiveValue, receiveCompletion: receiveCompletion)
        start(downstream)
        return AnyCancellable(downstream.cancel)
    }
}

extension Publisher {
    /// Hides the publisher's type.
    public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { AnyPublisher(self) }

    /// The base of the operators that leave the completion alone. It makes a handler of values for each subscriber.
    func relay<Value>(_ makeHandler: @escaping (Downstream<Value, Failure>) -> (Output) -> Void)
        -> AnyPublisher<Value, Failure>
    {
        AnyPublisher { $0.follow(self, receiveValue: makeHandler($0)) }
    }
}
#endif
