#if !canImport(Combine)
// Operators that change, drop or use the values of one publisher.
extension Publisher {
    /// Transforms each value.
    public func map<Value>(_ transform: @escaping (Output) -> Value) -> AnyPublisher<Value, Failure> {
        relay { downstream in { downstream.send(transform($0)) } }
    }

    /// Transforms each value, and drops those that give nil.
    public func compactMap<Value>(_ transform: @escaping (Output) -> Value?) -> AnyPublisher<Value, Failure> {
        relay { downstream in { transform($0).map(downstream.send) } }
    }

    /// Keeps the values that pass a test.
    public func filter(_ isIncluded: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
        relay { downstream in { if isIncluded($0) { downstream.send($0) } } }
    }

    /// Puts a value in place of each nil.
    public func replaceNil<Value>(with output: Value) -> AnyPublisher<Value, Failure> where Output == Value? {
        map { $0 ?? output }
    }

    /// Gives the running result of combining the values.
    public func scan<Value>(_ initialResult: Value, _ next: @escaping (Value, Output) -> Value)
        -> AnyPublisher<Value, Failure>
    {
        relay { downstream in
            var result: Value = initialResult
            return { value in
                result = next(result, value)
                downstream.send(result)
            }
        }
    }

    /// Drops each value that matches the last one given.
    public func removeDuplicates(by matches: @escaping (Output, Output) -> Bool) -> AnyPublisher<
        Output, Failure
    > {
        relay { downstream in
            var last: Output?
            return { value in
                if let last, matches(last, value) { return }
                last = .some(value)
                downstream.send(value)
            }
        }
    }

    /// Drops each value that equals the last one given.
    public func removeDuplicates() -> AnyPublisher<Output, Failure> where Output: Equatable {
        removeDuplicates(by: ==)
    }

    /// Drops the first values.
    public func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> {
        relay { downstream in
            var remaining: Int = count
            return { if remaining > 0 { remaining -= 1 } else { downstream.send($0) } }
        }
    }

    /// Finishes after some values.
    public func prefix(_ maxLength: Int) -> AnyPublisher<Output, Failure> {
        relay { downstream in
            var remaining: Int = maxLength
            if remaining <= 0 { downstream.finish(.finished) }
            return { value in
                remaining -= 1
                if remaining >= 0 { downstream.send(value) }
                if remaining <= 0 { downstream.finish(.finished) }
            }
        }
    }

    /// Finishes after one value.
    public func first() -> AnyPublisher<Output, Failure> { prefix(1) }

    /// Gives some values before the publisher's own.
    public func prepend(_ elements: Output...) -> AnyPublisher<Output, Failure> {
        relay { downstream in
            for element in elements { downstream.send(element) }
            return downstream.send
        }
    }

    /// Gives all the values in one array, when the publisher finishes.
    public func collect() -> AnyPublisher<[Output], Failure> {
        AnyPublisher { downstream in
            var values: [Output] = []
            downstream.follow(self) {
                values.append($0)
            } receiveCompletion: {
                downstream.resolve($0.error.map(Result.failure) ?? .success(values))
            }
        }
    }

    /// Runs closures as events pass.
    public func handleEvents(
        receiveSubscription: ((any Cancellable) -> Void)? = nil, receiveOutput: ((Output) -> Void)? = nil,
        receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil,
        receiveCancel: (() -> Void)? = nil
    ) -> AnyPublisher<Output, Failure> {
        AnyPublisher { downstream in
            var hasCompleted: Bool = false
            let subscription = AnyCancellable {
                if !hasCompleted { receiveCancel?() }
                downstream.cancel()
            }
            downstream.keep(subscription)
            receiveSubscription?(subscription)
            downstream.follow(self) { value in
                receiveOutput?(value)
                downstream.send(value)
            } receiveCompletion: { completion in
                hasCompleted = true
                receiveCompletion?(completion)
                downstream.finish(completion)
            }
        }
    }

    /// Writes each value to a property. The subscription keeps the object alive.
    public func assign<Root>(to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root)
        -> AnyCancellable where Failure == Never
    {
        sink { object[keyPath: keyPath] = $0 }
    }
}
#endif
