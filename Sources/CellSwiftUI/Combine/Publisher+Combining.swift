#if !canImport(Combine)
// Operators that join several publishers.
extension Publisher {
    /// Gives the latest value of each whenever either changes, once both have given one.
    public func combineLatest<Second>(_ second: some Publisher<Second, Failure>)
        -> AnyPublisher<(Output, Second), Failure>
    {
        AnyPublisher { downstream in
            var latest: (first: Output?, second: Second?) = (nil, nil)
            func update(_ pair: (first: Output?, second: Second?)) {
                latest = pair
                if let first = pair.first, let second = pair.second { downstream.send((first, second)) }
            }
            let finish: (Subscribers.Completion<Failure>) -> Void = downstream.finishing(afterAllOf: 2)
            downstream.follow(
                self, receiveValue: { update((.some($0), latest.second)) }, receiveCompletion: finish)
            downstream.follow(
                second, receiveValue: { update((latest.first, .some($0))) }, receiveCompletion: finish)
        }
    }

    /// Gives the latest values of three publishers.
    public func combineLatest<Second, Third>(
        _ second: some Publisher<Second, Failure>, _ third: some Publisher<Third, Failure>
    ) -> AnyPublisher<(Output, Second, Third), Failure> {
        combineLatest(second).combineLatest(third).map { ($0.0, $0.1, $1) }
    }

    /// Gives the latest values of four publishers.
    public func combineLatest<Second, Third, Fourth>(
        _ second: some Publisher<Second, Failure>, _ third: some Publisher<Third, Failure>,
        _ fourth: some Publisher<Fourth, Failure>
    ) -> AnyPublisher<(Output, Second, Third, Fourth), Failure> {
        combineLatest(second, third).combineLatest(fourth).map { ($0.0, $0.1, $0.2, $1) }
    }

    /// Gives the values of both as they come.
    public func merge(with other: some Publisher<Output, Failure>) -> AnyPublisher<Output, Failure> {
        Publishers.MergeMany([eraseToAnyPublisher(), other.eraseToAnyPublisher()]).body
    }

    /// Pairs the values of the two in order, and finishes when either has no more to pair.
    public func zip<Second>(_ second: some Publisher<Second, Failure>) -> AnyPublisher<
        (Output, Second), Failure
    > {
        AnyPublisher { downstream in
            var waiting: (first: [Output], second: [Second]) = ([], [])
            var hasEnded: (first: Bool, second: Bool) = (false, false)
            func advance(error: Failure? = nil) {
                if let error { return downstream.finish(.failure(error)) }
                if !waiting.first.isEmpty, !waiting.second.isEmpty {
                    downstream.send((waiting.first.removeFirst(), waiting.second.removeFirst()))
                }
                if hasEnded.first && waiting.first.isEmpty || hasEnded.second && waiting.second.isEmpty {
                    downstream.finish(.finished)
                }
            }
            downstream.follow(self) {
                waiting.first.append($0)
                advance()
            } receiveCompletion: {
                hasEnded.first = true
                advance(error: $0.error)
            }
            downstream.follow(second) {
                waiting.second.append($0)
                advance()
            } receiveCompletion: {
                hasEnded.second = true
                advance(error: $0.error)
            }
        }
    }

    /// Makes a publisher of each value, and gives the values of all of those as they come.
    public func flatMap<Inner: Publisher>(_ transform: @escaping (Output) -> Inner)
        -> AnyPublisher<Inner.Output, Failure> where Inner.Failure == Failure
    {
        map(transform).flattened(keepsEarlier: true)
    }

    /// Makes a publisher that can fail of each value, and gives the values of all of those as they come.
    @_disfavoredOverload
    public func flatMap<Inner: Publisher>(_ transform: @escaping (Output) -> Inner)
        -> AnyPublisher<Inner.Output, Inner.Failure> where Failure == Never
    {
        setFailureType(to: Inner.Failure.self).map(transform).flattened(keepsEarlier: true)
    }
}

extension Publisher where Output: Publisher, Output.Failure == Failure {
    /// Gives the values of the latest publisher only.
    public func switchToLatest() -> AnyPublisher<Output.Output, Failure> { flattened(keepsEarlier: false) }

    fileprivate func flattened(keepsEarlier: Bool) -> AnyPublisher<Output.Output, Failure> {
        AnyPublisher { downstream in
            // Each running publisher has a subscription here, which ends when it is removed. The outer one is 0.
            var running: [Int: AnyCancellable] = [0: AnyCancellable {}]
            var latestID: Int = 0
            func end(_ id: Int, with completion: Subscribers.Completion<Failure>) {
                let ended: AnyCancellable? = running.removeValue(forKey: id)
                ended?.cancel()
                if running.isEmpty || completion.error != nil { downstream.finish(completion) }
            }
            downstream.keep(AnyCancellable { downstream.afterTurn { running = [:] } })
            downstream.follow(self) { inner in
                if !keepsEarlier, latestID > 0 { end(latestID, with: .finished) }
                latestID += 1
                let id: Int = latestID
                running[id] = AnyCancellable {}
                let subscription = downstream.subscribe(to: inner, receiveValue: downstream.send) {
                    end(id, with: $0)
                }
                if running[id] != nil { running[id] = subscription }
            } receiveCompletion: {
                end(0, with: $0)
            }
        }
    }
}
#endif
