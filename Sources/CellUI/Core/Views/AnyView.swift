/// A view of any type. When that type changes, the old view's state is discarded.
public struct AnyView: View, PrimitiveView {
    let content: any View

    /// Hides the type of `view`.
    public init(_ view: some View) {
        content = (view as? AnyView)?.content ?? view
    }

    /// Hides the type of `view`.
    public init(erasing view: some View) {
        self.init(view)
    }

    static func subviewCount(_ query: _SubviewCountQuery) -> Int? { nil }

    func makeNode(in parent: Node) -> SwitchNode { SwitchNode(parent: parent) }

    func update(_ node: SwitchNode) {
        node.show(erased: content)
    }
}
