import Synchronization

/// When an animation counts as complete. In cells, both are when it has stopped moving.
public struct AnimationCompletionCriteria: Hashable, Sendable {
    private let name: String

    /// When it looks finished.
    public static let logicallyComplete: Self = Self(name: "logicallyComplete")
    /// When it has ended.
    public static let removed: Self = Self(name: "removed")
}

/// Runs `body`, animates the state changes that it makes, and calls `completion` once they have stopped moving.
///
/// That call is on the main actor. But if `body` changes nothing that a view reads, it is made before this returns.
public func withAnimation<Result>(
    _ animation: Animation? = .default, completionCriteria: AnimationCompletionCriteria = .logicallyComplete,
    _ body: () throws -> Result, completion: @escaping () -> Void
) rethrows -> Result {
    let pending: AnimationCompletion = AnimationCompletion(completion)
    var transaction: Transaction = Transaction(animation: animation)
    transaction.completions = [pending]
    defer { if pending.claim() { completion() } }
    return try withTransaction(transaction, body)
}

/// An action for the end of an animation. Only whoever claims it calls it, so it never runs on two threads.
final class AnimationCompletion: @unchecked Sendable {
    let action: () -> Void
    private let isClaimed: Atomic<Bool> = Atomic(false)

    init(_ action: @escaping () -> Void) {
        self.action = action
    }

    /// Returns true to the first caller alone.
    func claim() -> Bool { !isClaimed.exchange(true, ordering: .relaxed) }
}
