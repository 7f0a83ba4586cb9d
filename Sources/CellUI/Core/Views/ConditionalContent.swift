/// The result of an `if` with an `else`, or of a `switch`, in a `ViewBuilder` closure.
public struct _ConditionalContent<First, Second> {
    enum Branch {
        case first(First)
        case second(Second)
    }

    let branch: Branch
}

extension _ConditionalContent: View, PrimitiveView where First: View, Second: View {
    static func subviewCount(_ query: _SubviewCountQuery) -> Int? {
        First._subviewCount(query).flatMap { $0 == Second._subviewCount(query) ? $0 : nil }
    }

    func makeNode(in parent: Node) -> SwitchNode { SwitchNode(parent: parent) }

    func update(_ node: SwitchNode) {
        switch branch {
        case .first(let view): node.show(view, branch: 0)
        case .second(let view): node.show(view, branch: 1)
        }
    }
}

extension Optional: View, PrimitiveView where Wrapped: View {
    static func subviewCount(_ query: _SubviewCountQuery) -> Int? { nil }

    func makeNode(in parent: Node) -> SwitchNode { SwitchNode(parent: parent) }

    func update(_ node: SwitchNode) {
        switch self {
        case .some(let view): node.show(view, branch: 0)
        case .none: node.show(EmptyView(), branch: 1)
        }
    }
}
