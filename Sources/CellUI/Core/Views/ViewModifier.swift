/// A reusable change to a view. Like a view, it can have state and read the environment.
@MainActor @preconcurrency public protocol ViewModifier {
    /// The type of the result.
    associatedtype Body: View

    /// The view being modified.
    typealias Content = _ViewModifier_Content<Self>

    /// The modified view.
    @ViewBuilder func body(content: Content) -> Body
}

/// The view that a `ViewModifier` is applied to.
public struct _ViewModifier_Content<Modifier>: View, PrimitiveView {
    let view: any View

    static func subviewCount(_ query: _SubviewCountQuery) -> Int? { query.modifiedContent }

    func makeNode(in parent: Node) -> SwitchNode { SwitchNode(parent: parent) }

    func update(_ node: SwitchNode) {
        node.show(erased: view)
    }
}

/// A view with a modifier applied.
public struct ModifiedContent<Content, Modifier> {
    /// The view.
    public var content: Content
    /// The modifier.
    public var modifier: Modifier

    /// Applies `modifier` to `content`.
    public init(content: Content, modifier: Modifier) {
        self.content = content
        self.modifier = modifier
    }
}

extension ModifiedContent: View where Content: View, Modifier: ViewModifier {
    /// The modifier's body.
    public var body: Modifier.Body { modifier.body(content: _ViewModifier_Content(view: content)) }

    /// For the engine.
    public static func _subviewCount(_ query: _SubviewCountQuery) -> Int? {
        guard var inner = query.deeper else { return nil }
        inner.modifiedContent = Content._subviewCount(query)
        return Body._subviewCount(inner)
    }
}

extension ModifiedContent: Animatable where Modifier: Animatable {
    /// The modifier's animatable data.
    public var animatableData: Modifier.AnimatableData {
        get { modifier.animatableData }
        set { modifier.animatableData = newValue }
    }
}

/// A modifier that changes nothing.
public struct EmptyModifier: ViewModifier {
    /// Creates the modifier.
    public nonisolated init() {}

    /// The content, as it is.
    public func body(content: Content) -> Content { content }
}

extension View {
    /// Applies a modifier.
    public nonisolated func modifier<Modifier>(_ modifier: Modifier) -> ModifiedContent<Self, Modifier> {
        ModifiedContent(content: self, modifier: modifier)
    }
}
