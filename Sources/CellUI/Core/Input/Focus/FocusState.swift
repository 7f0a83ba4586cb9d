/// State that says which view has the focus, and moves the focus when it is set.
///
///     @FocusState private var field: Field?
///     var body: some View {
///         TextField("Name", text: $name).focused($field, equals: .name).onSubmit { field = .email }
///         TextField("Email", text: $email).focused($field, equals: .email)
///     }
///
/// It is nil or false while the focus is elsewhere. Setting it so leaves nothing focused. A lazy container
/// scrolls to the row that a value names. A value that no view can take is undone.
@propertyWrapper public struct FocusState<Value: Hashable> {
    /// Read and write access to a `FocusState` that another view owns.
    @propertyWrapper public struct Binding {
        let store: FocusStore<Value>

        /// The value for the view that has the focus.
        public var wrappedValue: Value {
            get { store.state.value }
            nonmutating set { store.state.value = newValue }
        }

        /// The binding itself, for passing on.
        public var projectedValue: Binding { self }
    }

    private let unfocused: Value
    private var store: FocusStore<Value>?

    /// Creates state that says whether one view has the focus.
    public init() where Value == Bool {
        unfocused = false
    }

    /// Creates state that says which of several views has the focus.
    public init<Field: Hashable>() where Value == Field? {
        unfocused = nil
    }

    /// The value for the view that has the focus.
    public var wrappedValue: Value {
        get { store?.state.value ?? unfocused }
        nonmutating set { store?.state.value = newValue }
    }

    /// A binding, for `focused(_:equals:)`.
    public var projectedValue: Binding { Binding(store: store ?? FocusStore(unfocused: unfocused)) }
}

extension FocusState: @unchecked Sendable where Value: Sendable {}

extension FocusState: DynamicProperty, NodeProperty, CustomEquivalence {
    mutating func install(in owner: PropertyOwnerNode) {
        store = owner.storage { [unfocused] in
            let store = FocusStore(unfocused: unfocused)
            _ = FocusStateObserver(of: store, owner: owner)
            return store
        }
    }

    func isEquivalent(to other: FocusState<Value>) -> Bool { store === other.store }
}

extension View {
    /// Ties `binding` to the focus: it is `value` while the focus is on or inside this view, and setting it to
    /// that brings the focus here.
    public func focused<Value: Hashable>(_ binding: FocusState<Value>.Binding, equals value: Value)
        -> some View
    {
        wrapped(in: FocusBindingNode.self, FocusTag(binding.store, value))
    }

    /// Ties `condition` to whether the focus is on or inside this view.
    public func focused(_ condition: FocusState<Bool>.Binding) -> some View {
        focused(condition, equals: true)
    }

    /// Names the view that starts with the focus, in place of the first. It applies when this view appears and
    /// the focus needs a home: at launch, in a new modal, or in place of the view that had it.
    public func defaultFocus<Value: Hashable>(_ binding: FocusState<Value>.Binding, _ value: Value)
        -> some View
    {
        wrapped(in: DefaultFocusNode.self, FocusTag(binding.store, value))
    }
}
