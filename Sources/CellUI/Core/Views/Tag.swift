extension View {
    /// Sets the value that this view stands for in a picker, a list or a tab view.
    ///
    /// The views of a `ForEach` need no tag if their id is that value.
    ///
    /// - Parameters:
    ///   - tag: The value.
    ///   - includeOptional: Whether the tag also matches a selection that is an optional of its type.
    public func tag<Value: Hashable>(_ tag: Value, includeOptional: Bool = true) -> some View {
        layoutValue(key: Tag.self, value: Tag(value: tag, type: Value.self, matchesOptional: includeOptional))
    }
}

private struct Tag: LayoutValueKey, Equatable, CustomStringConvertible {
    static var defaultValue: Tag? { nil }

    let value: AnyHashable
    let type: Any.Type
    let matchesOptional: Bool

    var description: String { value.description }

    static func == (left: Tag, right: Tag) -> Bool {
        left.value == right.value && left.type == right.type && left.matchesOptional == right.matchesOptional
    }

    func value<Value>(as wanted: Value.Type) -> Value? {
        matchesOptional || type == wanted ? value.base as? Value : nil
    }
}

extension LayoutNode {
    /// The value that this subview stands for: its tag, or else the nearest id of that type between it and its
    /// container. A value matches an optional of its type, and the other way round.
    final func tag<Value: Hashable>(as type: Value.Type) -> Value? {
        let tag: Tag? = (layoutValue(for: ObjectIdentifier(Tag.self)) as? LayoutValue<Tag>)?.value
        if let value = tag?.value(as: type) { return .some(value) }
        var node: Node? = innermost.parent
        while let current = node, !(current is LayoutNode) || current is WrapperNode {
            if let value = current.id(as: type) { return .some(value) }
            node = current.parent
        }
        return nil
    }
}

extension ContainerValues {
    /// The subview's tag, or else the id that a `ForEach` gave it, if that is of this type.
    public func tag<Value: Hashable>(for type: Value.Type) -> Value? {
        let tag: Tag? = (lookup(ObjectIdentifier(Tag.self)) as? LayoutValue<Tag>)?.value
        return tag?.value(as: type) ?? explicitID.flatMap { $0.base as? Value }
    }

    /// Whether the subview has this tag.
    public func hasTag<Value: Hashable>(_ tag: Value) -> Bool { self.tag(for: Value.self) == tag }
}
