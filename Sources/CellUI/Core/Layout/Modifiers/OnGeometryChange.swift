extension View {
    /// Calls `action` with a value worked out from this view's geometry, at first and whenever that value changes.
    public func onGeometryChange<Value: Equatable>(
        for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value,
        action: @escaping (Value) -> Void
    ) -> some View {
        onGeometryChange(for: type, of: transform) { _, new in action(new) }
    }

    /// Calls `action` with the old and the new value. At first, both are the same.
    public func onGeometryChange<Value: Equatable>(
        for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value,
        action: @escaping (_ oldValue: Value, _ newValue: Value) -> Void
    ) -> some View {
        wrapped(in: GeometryObserverNode<Value>.self, (transform, action))
    }
}

private final class GeometryObserverNode<Value: Equatable>: PassThroughNode, ModifierNode {
    typealias Observer = (transform: (GeometryProxy) -> Value, action: (Value, Value) -> Void)

    private var observer: Observer?
    private var reported: Value?
    private let watch: SurroundingsObserver = SurroundingsObserver()

    override var name: String { "GeometryObserver" }

    func configure(_ newObserver: Observer) {
        observer = newObserver
        setNeedsPlacement()
    }

    override func placeChildren() {
        super.placeChildren()
        guard let observer else { return }
        let value: Value = observer.transform(watch.proxy(of: self))
        let old: Value? = exchange(&reported, with: value)
        if old != value { host.afterLayout { observer.action(old ?? value, value) } }
    }
}
