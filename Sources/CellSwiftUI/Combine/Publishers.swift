#if !canImport(Combine)
/// The publishers that apps create or name by type.
public enum Publishers {
    /// The latest values of two publishers.
    public struct CombineLatest<A: Publisher, B: Publisher>: Publisher, DerivedPublisher
    where A.Failure == B.Failure {
        /// The type of the values.
        public typealias Output = (A.Output, B.Output)
        /// The type of the error.
        public typealias Failure = A.Failure

        let body: AnyPublisher<Output, Failure>

        /// Creates the publisher.
        public init(_ a: A, _ b: B) {
            body = a.combineLatest(b)
        }
    }

    /// The latest values of three publishers.
    public struct CombineLatest3<A: Publisher, B: Publisher, C: Publisher>: Publisher, DerivedPublisher
    where A.Failure == B.Failure, A.Failure == C.Failure {
        /// The type of the values.
        public typealias Output = (A.Output, B.Output, C.Output)
        /// The type of the error.
        public typealias Failure = A.Failure

        let body: AnyPublisher<Output, Failure>

        /// Creates the publisher.
        public init(_ a: A, _ b: B, _ c: C) {
            body = a.combineLatest(b, c)
        }
    }

    /// The latest values of four publishers.
    public struct CombineLatest4<A: Publisher, B: Publisher, C: Publisher, D: Publisher>: Publisher,
        DerivedPublisher
    where A.Failure == B.Failure, A.Failure == C.Failure, A.Failure == D.Failure {
        /// The type of the values.
        public typealias Output = (A.Output, B.Output, C.Output, D.Output)
        /// The type of the error.
        public typealias Failure = A.Failure

        let body: AnyPublisher<Output, Failure>

        /// Creates the publisher.
        public init(_ a: A, _ b: B, _ c: C, _ d: D) {
            body = a.combineLatest(b, c, d)
        }
    }

    /// The values of two publishers, paired in order.
    public struct Zip<A: Publisher, B: Publisher>: Publisher, DerivedPublisher where A.Failure == B.Failure {
        /// The type of the values.
        public typealias Output = (A.Output, B.Output)
        /// The type of the error.
        public typealias Failure = A.Failure

        let body: AnyPublisher<Output, Failure>

        /// Creates the publisher.
        public init(_ a: A, _ b: B) {
            body = a.zip(b)
        }
    }

    /// The values of two publishers, as they come.
    public struct Merge<A: Publisher, B: Publisher>: Publisher, DerivedPublisher
    where A.Output == B.Output, A.Failure == B.Failure {
        /// The type of the values.
        public typealias Output = A.Output
        /// The type of the error.
        public typealias Failure = A.Failure

        let body: AnyPublisher<Output, Failure>

        /// Creates the publisher.
        public init(_ a: A, _ b: B) {
            body = a.merge(with: b)
        }
    }

    /// The values of many publishers, as they come.
    public struct MergeMany<Upstream: Publisher>: Publisher, DerivedPublisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the error.
        public typealias Failure = Upstream.Failure

        let body: AnyPublisher<Output, Failure>

        /// Creates the publisher.
        public init(_ upstream: some Sequence<Upstream>) {
            body = Array(upstream).publisher.setFailureType(to: Upstream.Failure.self).flatMap { $0 }
        }

        /// Creates the publisher.
        public init(_ upstream: Upstream...) {
            self.init(upstream)
        }
    }

    /// Keeps a publisher connected for as long as it has subscribers.
    public final class Autoconnect<Upstream: ConnectablePublisher>: Publisher, DerivedPublisher {
        /// The type of the values.
        public typealias Output = Upstream.Output
        /// The type of the error.
        public typealias Failure = Upstream.Failure

        /// The publisher that is connected. `upstream.connect().cancel()` stops a timer.
        public let upstream: Upstream

        private let lock: NSRecursiveLock = NSRecursiveLock()
        private var subscriberCount: Int = 0
        private var connection: (any Cancellable)?

        /// Creates the publisher.
        public init(upstream: Upstream) {
            self.upstream = upstream
        }

        var body: AnyPublisher<Upstream.Output, Upstream.Failure> {
            AnyPublisher { [self] downstream in
                downstream.follow(upstream, receiveValue: downstream.send)
                changeSubscriberCount(by: 1)
                downstream.keep(AnyCancellable { self.changeSubscriberCount(by: -1) })
            }
        }

        private func changeSubscriberCount(by change: Int) {
            lock.withLock {
                subscriberCount += change
                if subscriberCount == 0 { connection.take()?.cancel() }
                if subscriberCount == 1, change > 0 { connection = upstream.connect() }
            }
        }
    }
}

/// A publisher that gives nothing until it is connected.
public protocol ConnectablePublisher<Output, Failure>: Publisher {
    /// Starts the publisher, until the result is cancelled.
    func connect() -> any Cancellable
}

extension ConnectablePublisher {
    /// Connects for as long as there are subscribers.
    public func autoconnect() -> Publishers.Autoconnect<Self> { Publishers.Autoconnect(upstream: self) }
}

extension Publisher {
    /// Gives all its subscribers the values of one subscription.
    public func share() -> AnyPublisher<Output, Failure> { Multicast(source: self).autoconnect().body }
}

private struct Multicast<Source: Publisher>: ConnectablePublisher, DerivedPublisher {
    typealias Output = Source.Output
    typealias Failure = Source.Failure

    let source: Source
    let subject: PassthroughSubject<Source.Output, Source.Failure> = PassthroughSubject()

    var body: AnyPublisher<Source.Output, Source.Failure> { subject.eraseToAnyPublisher() }

    func connect() -> any Cancellable {
        source.sink(receiveCompletion: subject.send(completion:), receiveValue: subject.send(_:))
    }
}
#endif
