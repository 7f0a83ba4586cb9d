// This folder stands in for Combine where it is absent, with Combine's names. The rest of CellUI uses only what
// both have, so it is the same code on every system.

#if !canImport(Combine)
/// A source of values over time, as in Combine. CellSwiftUI has the operators.
///
/// There is no back pressure: a subscriber gets every value, on the thread that sends it.
public protocol Publisher<Output, Failure> {
    /// The type of the values.
    associatedtype Output
    /// The type of the error that can end them.
    associatedtype Failure: Error

    /// Subscribes, until the publisher ends or the result is cancelled or released.
    func sink(
        receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void,
        receiveValue: @escaping (Output) -> Void
    ) -> AnyCancellable
}

extension Publisher where Failure == Never {
    /// Subscribes to the values, until the result is cancelled or released.
    public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
        sink(receiveCompletion: { _ in }, receiveValue: receiveValue)
    }
}

/// The namespace of ``Completion``.
public enum Subscribers {
    /// How a publisher ended.
    @frozen public enum Completion<Failure: Error>: Sendable {
        /// It has no more values.
        case finished
        /// It failed.
        case failure(Failure)
    }
}

extension Subscribers.Completion: Equatable where Failure: Equatable {}
#endif
