/// A view that gives its container no subview, and so takes no room and no spacing.
public struct EmptyView: Sendable {
    /// Creates an empty view.
    public init() {}
}

extension EmptyView: View, PrimitiveView {
    static func subviewCount(_ query: _SubviewCountQuery) -> Int? { 0 }

    func makeNode(in parent: Node) -> Node { Node(parent: parent) }

    func update(_ node: Node) {}
}
