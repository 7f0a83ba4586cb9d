/// A wrapper node that a modifier sets up.
@MainActor protocol ModifierNode: WrapperNode {
    associatedtype Configuration

    /// Takes the modifier's arguments, and invalidates what they change. The first call precedes the child.
    func configure(_ configuration: Configuration)
}

extension View {
    /// Puts a node of the given class around each subview that this view gives its container.
    func wrapped<Wrapper: ModifierNode>(in wrapper: Wrapper.Type, _ configuration: Wrapper.Configuration)
        -> Wrapped<Self, Wrapper>
    {
        Wrapped(content: self, configuration: configuration)
    }
}

struct Wrapped<Content: View, Wrapper: ModifierNode>: PrimitiveView {
    let content: Content
    let configuration: Wrapper.Configuration

    static func subviewCount(_ query: _SubviewCountQuery) -> Int? { Content._subviewCount(query) }

    func makeNode(in parent: Node) -> Node {
        Content.fixedSubviewCount == 1 ? Wrapper(parent: parent) : WrapperListNode(parent: parent)
    }

    func update(_ node: Node) {
        guard type(of: node) == WrapperListNode.self else {
            let wrapper: Wrapper = unsafeDowncast(node, to: Wrapper.self)
            wrapper.configure(configuration)
            return wrapper.wrap(content)
        }
        unsafeDowncast(node, to: WrapperListNode.self).update(content: content, wrapper: Wrapper.self) {
            [configuration] in unsafeDowncast($0, to: Wrapper.self).configure(configuration)
        }
    }
}
