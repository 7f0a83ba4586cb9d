extension View {
    /// Ties the view's identity to `id`: when that changes, the view starts afresh with new state.
    public func id(_ id: some Hashable) -> some View {
        IdentifiedView(content: self, id: AnyHashable(id))
    }
}

/// A node whose subviews were given an id, by `id(_:)` or by a `ForEach`.
@MainActor protocol IdentifiedNode: Node {
    var anyID: AnyHashable { get }
}

private struct IdentifiedView<Content: View>: PrimitiveView {
    let content: Content
    let id: AnyHashable

    static func subviewCount(_ query: _SubviewCountQuery) -> Int? { Content._subviewCount(query) }

    func makeNode(in parent: Node) -> IDNode { IDNode(id: id, parent: parent) }

    func update(_ node: IDNode) {
        guard node.anyID != id else { return node.setContent(content) }
        node.anyID = id
        node.replaceContent(with: content)
    }
}

private final class IDNode: SwitchNode, IdentifiedNode {
    var anyID: AnyHashable

    init(id: AnyHashable, parent: Node) {
        anyID = id
        super.init(parent: parent)
    }

    override func id<Value>(as type: Value.Type) -> Value? { anyID.base as? Value }

    override func subviewIndex(ofID id: AnyHashable, near hint: Int) -> Int? {
        id == anyID && subviewCount > 0 ? 0 : super.subviewIndex(ofID: id, near: hint)
    }
}

extension IdentifiedView: SubviewSource, AlwaysTakenApart {
    func collect(into list: SubviewList, at place: SubviewList.Place) {
        list.add(content, at: place.identified(by: id))
    }
}
