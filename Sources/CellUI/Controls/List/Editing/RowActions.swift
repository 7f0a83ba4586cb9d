struct RowAbilities: OptionSet {
    let rawValue: UInt8

    static var delete: RowAbilities { RowAbilities(rawValue: 1) }
    static var moveUp: RowAbilities { RowAbilities(rawValue: 2) }
    static var moveDown: RowAbilities { RowAbilities(rawValue: 4) }
    static var buttons: RowAbilities { RowAbilities(rawValue: 8) }
}

/// All that can be done to a row, gathered from the modifiers around it.
@MainActor struct RowActions {
    private let row: RowActionsNode
    private var deletion: (node: RowActionsNode, perform: (IndexSet) -> Void)?
    private var motion: (node: RowActionsNode, perform: (IndexSet, Int) -> Void, count: Int)?

    /// Those of the leading edge come first.
    private(set) var buttons: [AnyView] = []

    /// As on iOS, buttons on the trailing edge take the place of the automatic Delete.
    private(set) var hasTrailingButtons: Bool = false

    /// - Parameters:
    ///   - row: The outermost of `nodes`.
    ///   - nodes: The row's modifiers, from the outside in.
    init(row: RowActionsNode, nodes: [RowActionsNode]) {
        self.row = row
        for node in nodes {
            switch node.part {
            case .delete(let perform) where row.rowValue(for: DeleteDisabledKey.self) != true:
                deletion = (node, perform)
            case .move(let perform, let count) where row.rowValue(for: MoveDisabledKey.self) != true:
                motion = (node, perform, count)
            case .buttons(let view, let edge):
                buttons.insert(view, at: edge == .leading ? 0 : buttons.count)
                hasTrailingButtons = hasTrailingButtons || edge == .trailing
            default:
                break
            }
        }
    }

    var isMovable: Bool { motion != nil }

    var abilities: RowAbilities {
        var abilities: RowAbilities = buttons.isEmpty ? [] : .buttons
        if deletion != nil { abilities.insert(.delete) }
        if let motion, let offset = motion.node.elementOffset {
            if offset > 0 { abilities.insert(.moveUp) }
            if offset < motion.count - 1 { abilities.insert(.moveDown) }
        }
        return abilities
    }

    var named: [Semantics.Action] {
        let all: [(ability: RowAbilities, action: Semantics.Action)] = [
            (.delete, Semantics.Action(name: "Delete") { delete() }),
            (.moveUp, Semantics.Action(name: "Move Up") { move(by: -1) }),
            (.moveDown, Semantics.Action(name: "Move Down") { move(by: 1) }),
            (.buttons, Semantics.Action(name: "Show Actions", perform: row.openMenu)),
        ]
        return all.filter { abilities.contains($0.ability) }.map(\.action)
    }

    /// Deletes this row, or the given rows of its `ForEach`.
    func delete(_ offsets: IndexSet? = nil) {
        guard let deletion, let offset = deletion.node.elementOffset else { return }
        deletion.perform(offsets ?? [offset])
    }

    /// This row's offset, if it can be deleted by the same action as another row.
    func offsetToDelete(alongWith other: RowActions) -> Int? {
        deletion?.node.parent === other.deletion?.node.parent ? deletion?.node.elementOffset : nil
    }

    func move(by step: Int) {
        guard abilities.contains(step < 0 ? .moveUp : .moveDown), let motion,
            let offset = motion.node.elementOffset
        else { return }
        // Room is made first, since a row that moves out of a list's view is no longer there to be shown.
        let frame: CGRect = row.frame
        row.layoutParent?.reveal(frame.union(frame.offsetBy(dx: 0, dy: CGFloat(step) * frame.height)))
        motion.perform([offset], step < 0 ? offset - 1 : offset + 2)
    }
}
