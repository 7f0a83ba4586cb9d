/// The value behind a `FocusState`.
final class FocusStore<Value: Hashable>: AnyFocusStore {
    let state: StateStorage<Value>
    private let unfocused: Value

    init(unfocused: Value) {
        state = StateStorage(unfocused)
        self.unfocused = unfocused
    }

    var isUnfocused: Bool { state.value == unfocused }

    var currentTag: FocusTag { FocusTag(self, state.value) }

    func clear() {
        state.value = unfocused
    }
}

protocol AnyFocusStore: AnyObject {
    var isUnfocused: Bool { get }
    var currentTag: FocusTag { get }
    func clear()
}

/// One value of one `FocusState`.
struct FocusTag: Equatable {
    let store: any AnyFocusStore
    let value: AnyHashable

    /// Whether the state has this value now.
    let isCurrent: () -> Bool
    let makeCurrent: () -> Void

    init<Value>(_ store: FocusStore<Value>, _ value: Value) {
        self.store = store
        self.value = AnyHashable(value)
        isCurrent = { store.state.value == value }
        makeCurrent = { store.state.value = value }
    }

    static func == (left: FocusTag, right: FocusTag) -> Bool {
        left.store === right.store && left.value == right.value
    }
}
