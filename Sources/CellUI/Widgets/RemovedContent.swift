/// The nodes of the view that a removed widget hosts, kept for their state in case the widget is added again.
///
/// They last until the widget goes, or the `WidgetView` that it was shown in.
@MainActor final class RemovedContent {
    /// The environment that the nodes inherit, which the widget's next node takes over.
    let scope: EnvironmentScope
    private weak var content: LayoutNode?

    /// Moves `content` under `keeper`. Fails if it has no state to keep.
    init?(_ content: LayoutNode, scope: EnvironmentScope, keeper: Node) {
        let retention: Retention = content.subtreeRetention
        guard retention != .none else { return nil }
        (self.content, self.scope, content.layoutParent) = (content, scope, nil)
        content.reparent(to: keeper)
        if retention == .state { content.sleep() }
    }

    isolated deinit {
        guard let content, let keeper = content.parent else { return }
        content.unmount()
        keeper.children.removeAll { $0 === content }
    }

    /// Hands the nodes to the widget's new node, if they are still mounted and in its window.
    func restore(to node: WidgetNode) -> LayoutNode? {
        guard let restored = content, restored.isMounted, restored.host === node.host else { return nil }
        content = nil
        restored.reparent(to: node)
        if restored.isAwake { node.propagateEnvironmentChange() } else { restored.wake() }
        return restored
    }
}
