/// State that a gesture changes while it lasts, and that goes back to its initial value when it ends.
///
///     @GestureState private var pull: CGSize = .zero
///
///     card.offset(pull).gesture(DragGesture().updating($pull) { drag, pull, _ in pull = drag.translation })
@propertyWrapper public struct GestureState<Value>: DynamicProperty {
    private let initialValue: Value
    private let resetTransaction: Transaction

    /// Nil between gestures.
    @BuiltInState private var current: Value? = nil

    /// Creates state that returns to `wrappedValue`, with the animation of `resetTransaction`.
    public init(wrappedValue: Value, resetTransaction: Transaction = Transaction()) {
        initialValue = wrappedValue
        self.resetTransaction = resetTransaction
    }

    /// Creates state that returns to `initialValue`, with the animation of `resetTransaction`.
    public init(initialValue: Value, resetTransaction: Transaction = Transaction()) {
        self.init(wrappedValue: initialValue, resetTransaction: resetTransaction)
    }

    /// The value now.
    public var wrappedValue: Value { current ?? initialValue }

    /// What to pass to `updating(_:body:)`.
    public var projectedValue: GestureState<Value> { self }

    @MainActor fileprivate func change(_ body: (inout Value, inout Transaction) -> Void) {
        var value: Value = wrappedValue
        var transaction = Transaction()
        body(&value, &transaction)
        withTransaction(transaction) { current = .some(value) }
    }

    @MainActor fileprivate func reset() {
        if current != nil { withTransaction(resetTransaction) { current = .none } }
    }
}

extension GestureState where Value: ExpressibleByNilLiteral {
    /// Creates state that returns to nil.
    public init(resetTransaction: Transaction = Transaction()) {
        self.init(wrappedValue: nil, resetTransaction: resetTransaction)
    }
}

extension Gesture {
    /// Lets `body` change `state` each time the gesture changes, and resets it when the gesture ends.
    public func updating<Stored>(
        _ state: GestureState<Stored>, body: @escaping (Value, inout Stored, inout Transaction) -> Void
    ) -> _ActionGesture<Self> {
        _ActionGesture(base: self) { phase in
            guard case .changed(let value) = phase else { return state.reset() }
            state.change { body(value, &$0, &$1) }
        }
    }
}
