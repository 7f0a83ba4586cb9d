/// A search for the view that a `FocusState` names, among rows that lazy containers have not built.
@MainActor final class FocusSearch {
    let tag: FocusTag

    /// The ids that the view's row is likely to have: the state's value, and the parts of that.
    let ids: [AnyHashable]

    /// How many more rows may be built.
    var budget: Int = 10_000

    init(for tag: FocusTag) {
        func parts(of value: Any, depth: Int) -> [AnyHashable] {
            let inner: [AnyHashable] =
                depth > 0
                ? Mirror(reflecting: value).children.prefix(4).flatMap {
                    parts(of: $0.value, depth: depth - 1)
                } : []
            return [value as? AnyHashable].compactMap(\.self) + inner
        }
        self.tag = tag
        ids = parts(of: tag.value.base, depth: 3)
    }

    /// The same search, with a full budget.
    var renewed: FocusSearch { FocusSearch(for: tag) }
}

/// Hears of every change to a `FocusState`, even when none of the views that it names is built.
final class FocusStateObserver: Node {
    private let store: any AnyFocusStore

    init(of store: any AnyFocusStore, owner: Node) {
        self.store = store
        super.init(parent: owner)
        owner.onUnmount { self.unmount() }
        _ = reading { store.isUnfocused }
    }

    override func evaluate() {
        host.afterLayout { [self] in
            guard let owner = parent, owner.isAwake, !store.isUnfocused,
                !host.service(FocusSystem.self).bindings.isFollowing(store)
            else { return }
            let search = FocusSearch(for: store.currentTag)
            if !owner.hasPlacedFocusTarget(of: search) { _ = owner.showFocusTarget(of: search) }
        }
    }
}

extension Node {
    fileprivate func hasPlacedFocusTarget(of search: FocusSearch) -> Bool {
        if let node = self as? FocusBindingNode, node.isPlaced, node.tag == search.tag { return true }
        return children.contains { $0.hasPlacedFocusTarget(of: search) }
    }
}
