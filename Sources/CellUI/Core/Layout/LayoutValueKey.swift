/// A key for a value that subviews give their layout, which reads it as `subview[Key.self]`.
public protocol LayoutValueKey {
    /// The type of the value.
    associatedtype Value

    /// The value of a subview that sets none.
    static var defaultValue: Value { get }
}

extension View {
    /// Sets a value for the layout around this view. It passes out through modifiers but not through
    /// containers, and of two settings the inner wins.
    public func layoutValue<Key: LayoutValueKey>(key: Key.Type, value: Key.Value) -> some View {
        wrapped(in: LayoutValueNode<Key>.self, value)
    }

    /// Sets how early this view is served when a stack shares out space. The default is 0.
    public func layoutPriority(_ value: Double) -> some View {
        wrapped(in: PriorityNode.self, value.isNaN ? 0 : value)
    }

    /// Paints this view over siblings with a lower index. The default is 0, and ties go by view order.
    public func zIndex(_ value: Double) -> some View {
        wrapped(in: ZIndexNode.self, value.isNaN ? 0 : value)
    }
}

/// A box, so that a value which is itself nil is not taken for no value.
final class LayoutValue<Key: LayoutValueKey> {
    let value: Key.Value

    init(_ value: Key.Value) {
        self.value = value
    }
}

/// A node that sets a layout value, for the inspector to list.
@MainActor protocol LayoutValueSetter: LayoutNode {
    var setting: (key: String, value: Any?) { get }
}

private final class LayoutValueNode<Key: LayoutValueKey>: PassThroughNode, ModifierNode, LayoutValueSetter {
    private var box: LayoutValue<Key>?

    var setting: (key: String, value: Any?) { (typeName(Key.self), box?.value) }

    func configure(_ value: Key.Value) {
        if let box, Equivalence.of(Key.Value.self).holds(box.value, value) { return }
        box = LayoutValue(value)
        invalidateLayout(layoutValuesToo: true)
    }

    override func layoutValue(for key: ObjectIdentifier) -> Any? {
        child.layoutValue(for: key) ?? (key == ObjectIdentifier(Key.self) ? box.map { $0 as Any } : nil)
    }
}

private final class PriorityNode: PassThroughNode, ModifierNode {
    private var priority: Double = 0

    func configure(_ value: Double) {
        if exchange(&priority, with: value) != value { invalidateLayout() }
    }

    override func measureTraits() -> LayoutTraits {
        var traits: LayoutTraits = child.traits
        traits.priority = priority
        return traits
    }
}

private final class ZIndexNode: PassThroughNode, ModifierNode {
    private var zIndex: Double = 0

    func configure(_ value: Double) {
        if exchange(&zIndex, with: value) != value { invalidateLayout() }
    }

    override func measureTraits() -> LayoutTraits {
        var traits: LayoutTraits = child.traits
        traits.zIndex = traits.zIndex ?? zIndex
        return traits
    }
}
