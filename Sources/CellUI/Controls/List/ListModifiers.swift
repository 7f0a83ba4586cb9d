extension View {
    /// Keeps this row of a list from being selected. The arrows pass over it.
    public func selectionDisabled(_ isDisabled: Bool = true) -> some View {
        layoutValue(key: SelectionDisabledKey.self, value: isDisabled)
    }

    /// Calls `action` when the user presses Return on the selected row of a list or table in this view, or
    /// double-clicks a row. It is given the row's tag or id, which must be of the given type.
    ///
    ///     List(files, selection: $selected) { Text($0.name) }
    ///         .onRowActivation(of: File.ID.self) { open($0) }
    public func onRowActivation<Value: Hashable>(
        of type: Value.Type, perform action: @escaping (Value) -> Void
    )
        -> some View
    {
        wrapped(in: RowActivationNode.self) { row in row.tag(as: type).map(action) != nil }
    }
}

struct SelectionDisabledKey: LayoutValueKey {
    static var defaultValue: Bool { false }
}

final class RowActivationNode: ScrollModifierNode, ModifierNode {
    /// Returns whether the row has a value of the type that the action takes.
    private(set) var activate: (LayoutNode) -> Bool = { _ in false }

    func configure(_ action: @escaping (LayoutNode) -> Bool) {
        activate = action
    }
}

extension LayoutNode {
    /// The layout value that this row of a list sets, if it sets one.
    final func rowValue<Key: LayoutValueKey>(for key: Key.Type) -> Key.Value? {
        (layoutValue(for: ObjectIdentifier(key)) as? LayoutValue<Key>)?.value
    }
}
