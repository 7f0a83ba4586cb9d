/// Views that join their container one by one. A modifier on a group applies to each of them.
public struct Group<Content> {
    let content: Content
}

extension Group: View where Content: View {
    /// Creates a group.
    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    /// A group has no body.
    public var body: Never { fatalError("Group has no body") }

    /// For the engine.
    public func _makeNode(in parent: _Node) -> _Node { content._makeNode(in: parent) }

    /// For the engine.
    public func _update(_ node: _Node) { content._update(node) }

    /// For the engine.
    public static func _subviewCount(_ query: _SubviewCountQuery) -> Int? { Content._subviewCount(query) }
}
