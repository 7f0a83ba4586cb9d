/// A column that builds only the rows that can be seen. One that leaves keeps its state while its id is in the data.
///
/// It takes the width that it is offered, or else its first row's. In a scroll view that also scrolls sideways it
/// widens to the widest row seen so far. Its height is an estimate until every row is in view.
public struct LazyVStack<Content: View>: View, PrimitiveView {
    private let container: LazyContainer<Content>

    /// Creates the stack.
    public init(
        alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
    ) {
        container = LazyContainer(
            arrangement: LazyArrangement(
                axis: .vertical, guide: alignment.guide, spacing: spacing, pinnedViews: pinnedViews),
            content: content())
    }

    func makeNode(in parent: Node) -> LazyNode { container.makeNode(in: parent) }

    func update(_ node: LazyNode) {
        container.update(node)
    }
}

/// A row that builds only the views that can be seen. One that leaves keeps its state while its id is in the data.
///
/// It takes the height that it is offered, or else its first view's.
public struct LazyHStack<Content: View>: View, PrimitiveView {
    private let container: LazyContainer<Content>

    /// Creates the stack.
    public init(
        alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
        pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
    ) {
        container = LazyContainer(
            arrangement: LazyArrangement(
                axis: .horizontal, guide: alignment.guide, spacing: spacing, pinnedViews: pinnedViews),
            content: content())
    }

    func makeNode(in parent: Node) -> LazyNode { container.makeNode(in: parent) }

    func update(_ node: LazyNode) {
        container.update(node)
    }
}

struct LazyContainer<Content: View>: PrimitiveView {
    let arrangement: LazyArrangement
    let content: Content

    func makeNode(in parent: Node) -> LazyNode { LazyNode(arrangement, parent: parent) }

    func update(_ node: LazyNode) {
        node.update(to: arrangement)
        node.setContent(content)
    }
}
