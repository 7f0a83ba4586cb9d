/// Arranges its subviews in a row, 1 cell apart unless told otherwise.
public struct HStack<Content: View>: View, PrimitiveView {
    private let container: Container<HStackLayout, Content>

    /// Creates the stack.
    public init(
        alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content
    ) {
        container = Container(
            layout: HStackLayout(alignment: alignment, spacing: spacing), content: content())
    }

    func makeNode(in parent: Node) -> LayoutRunnerNode<HStackLayout> { container.makeNode(in: parent) }

    func update(_ node: LayoutRunnerNode<HStackLayout>) {
        container.update(node)
    }
}

/// Arranges its subviews in a column, with no gap unless told otherwise.
public struct VStack<Content: View>: View, PrimitiveView {
    private let container: Container<VStackLayout, Content>

    /// Creates the stack.
    public init(
        alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content
    ) {
        container = Container(
            layout: VStackLayout(alignment: alignment, spacing: spacing), content: content())
    }

    func makeNode(in parent: Node) -> LayoutRunnerNode<VStackLayout> { container.makeNode(in: parent) }

    func update(_ node: LayoutRunnerNode<VStackLayout>) {
        container.update(node)
    }
}

/// Puts its subviews over one another, the last in front.
public struct ZStack<Content: View>: View, PrimitiveView {
    private let container: Container<ZStackLayout, Content>

    /// Creates the stack.
    public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
        container = Container(layout: ZStackLayout(alignment: alignment), content: content())
    }

    func makeNode(in parent: Node) -> LayoutRunnerNode<ZStackLayout> { container.makeNode(in: parent) }

    func update(_ node: LayoutRunnerNode<ZStackLayout>) {
        container.update(node)
    }
}
