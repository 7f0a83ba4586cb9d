/// `State` for CellUI's own views, whose initial values never vary.
///
/// Any `State` keeps a lazy row alive, since its initial value may be one of a kind. This does so only while it
/// differs from its initial value, so that a row of untouched controls costs nothing once it is out of view.
@propertyWrapper struct BuiltInState<Value>: NodeProperty, CustomEquivalence {
    private let initialValue: Value
    private var storage: StateStorage<Value>?

    init(wrappedValue: Value) {
        initialValue = wrappedValue
    }

    var wrappedValue: Value {
        get { if let storage { storage.value } else { initialValue } }
        nonmutating set { storage?.value = newValue }
    }

    var projectedValue: Binding<Value> { storage.map(Binding.init) ?? .constant(initialValue) }

    mutating func install(in owner: PropertyOwnerNode) {
        storage = owner.storage { [initialValue] in
            let storage = StateStorage(initialValue)
            owner.changeChecks.append { storage.differs(from: initialValue) }
            return storage
        }
    }

    func isEquivalent(to other: BuiltInState<Value>) -> Bool { storage === other.storage }
}
