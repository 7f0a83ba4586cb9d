extension View {
    /// Calls `report` on each update, for a modifier that tells something to a presentation around it. Unlike
    /// a preference, that works from a view which is not on screen, and before the first layout.
    func reporting(_ report: @escaping (Node) -> Void, onRemoval: @escaping (Node) -> Void = { _ in })
        -> some View
    {
        Reporter(content: self, report: report, onRemoval: onRemoval)
    }

    /// As `reporting`, for a view that updates the screen of `route`. While that is open, a lazy container keeps it.
    func reporting(for route: Route, _ report: @escaping (Node) -> Void) -> some View {
        Reporter(content: self, report: report, onRemoval: { _ in }, route: route)
    }
}

private struct Reporter<Content: View>: PrimitiveView {
    let content: Content
    let report: (Node) -> Void
    let onRemoval: (Node) -> Void
    var route: Route?

    static func subviewCount(_ query: _SubviewCountQuery) -> Int? { Content._subviewCount(query) }

    func makeNode(in parent: Node) -> ReporterNode { ReporterNode(parent: parent) }

    func update(_ node: ReporterNode) {
        (node.onRemoval, node.route) = (onRemoval, route)
        report(node)
        node.setContent(content)
    }
}

private final class ReporterNode: Node {
    var onRemoval: (Node) -> Void = { _ in }
    weak var route: Route?

    override var retention: Retention { route?.screen == nil ? .none : .updates }

    override func willUnmount() {
        onRemoval(self)
    }
}
