/// What a view that is out of use needs, for nothing of its user's to be lost.
enum Retention: Comparable {
    /// Nothing: it can be discarded, and built again.
    case none
    /// Its nodes, for their state. They need no updates.
    case state
    /// Its nodes and their updates, since it presents something that is still in use.
    case updates
}

/// Marks a subtree that is kept only for its state. It runs no code and costs no time until it is woken.
@MainActor final class Dormancy {
    fileprivate var postponed: [() -> Void] = []

    /// Runs `work` when the subtree wakes, and never if it is unmounted first.
    func postpone(_ work: @escaping () -> Void) {
        postponed.append(work)
    }
}

extension Node {
    /// Whether the node is mounted and not dormant.
    final var isAwake: Bool { isMounted && dormancy == nil }

    /// The most that any node of this subtree needs.
    final var subtreeRetention: Retention {
        var most: Retention = retention
        for child in children where most < .updates { most = max(most, child.subtreeRetention) }
        return most
    }

    /// Suspends this subtree, which must not be placed. Changes to what it read are noted, and wait for `wake`.
    final func sleep() {
        replaceDormancy(nil, with: Dormancy())
    }

    /// Resumes this subtree, and brings it up to date at once, since a layout may be about to measure it.
    ///
    /// - Parameter update: Gives this node its latest view. It runs first, so that no body meets outdated data.
    final func wake(update: () -> Void = {}) {
        guard let ended = dormancy else { return update() }
        for child in children { child.replaceDormancy(ended, with: nil) }
        environmentDidChange()
        propagateEnvironmentChange()
        update()
        catchUp()
        dormancy = nil
        for work in ended.postponed { work() }
    }

    private func replaceDormancy(_ old: Dormancy?, with new: Dormancy?) {
        // A subtree that was dormant already stays so by itself.
        guard dormancy === old else { return }
        dormancy = new
        for child in children { child.replaceDormancy(old, with: new) }
    }

    /// Does for this subtree what a pass does: evaluates parents first, and measures children first.
    private func catchUp() {
        if exchange(&needsEvaluation, with: false) { evaluate() }
        for child in children where child.isAwake { child.catchUp() }
        if let node = self as? LayoutNode, node.staleness != .none { node.revalidate() }
    }
}
