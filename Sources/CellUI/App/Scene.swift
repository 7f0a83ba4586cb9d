/// What an app shows. A terminal has one window, so every scene comes down to one ``WindowGroup``.
@MainActor @preconcurrency public protocol Scene {
    /// The type of the scene's content.
    associatedtype Body: Scene

    /// The scene's content.
    var body: Body { get }

    /// For the engine: the view that fills the window.
    var _windowContent: AnyView { get }
}

extension Scene {
    /// For the engine.
    public var _windowContent: AnyView { AnyView(SceneView(owner: self) { $0.body }) }
}

/// The scene that offers the terminal's whole window to a view, and centres the view in it.
public struct WindowGroup<Content: View>: Scene {
    private let content: Content
    private var title: String?

    /// Creates the scene.
    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    /// Creates the scene, with a title for the terminal's window. The id has no effect.
    public init(_ title: some StringProtocol, id: String = "", @ViewBuilder content: () -> Content) {
        (self.title, self.content) = (String(title), content())
    }

    /// Creates the scene. The id has no effect.
    public init(id: String, @ViewBuilder content: () -> Content) {
        self.content = content()
    }

    /// The scene itself, since it is built in.
    public var body: Self { self }

    /// For the engine.
    public var _windowContent: AnyView { title.map { AnyView(content.windowTitle($0)) } ?? AnyView(content) }
}

/// The view for an app, or for a scene that has a body.
struct SceneView<Owner, Content: Scene>: PrimitiveView {
    let owner: Owner
    let content: @MainActor (Owner) -> Content

    @MainActor init(owner: Owner, content: @escaping @MainActor (Owner) -> Content) {
        self.owner = owner
        self.content = content
    }

    static func subviewCount(_ query: _SubviewCountQuery) -> Int? { nil }

    func makeNode(in parent: Node) -> SceneNode<Owner, Content> { SceneNode(self, parent: parent) }

    func update(_ node: SceneNode<Owner, Content>) {
        node.view = self
        node.evaluate()
    }
}

/// Holds the state of an app or a scene, as a view's node does the view's.
final class SceneNode<Owner, Content: Scene>: PropertyOwnerNode {
    fileprivate var view: SceneView<Owner, Content>
    private let plan: ViewPlan = ViewPlan.of(Owner.self)

    init(_ view: SceneView<Owner, Content>, parent: Node) {
        self.view = view
        super.init(parent: parent)
    }

    override var name: String { typeName(Owner.self) }

    override func evaluate() {
        var owner: Owner = view.owner
        let content: AnyView = tracking(plan.observation) {
            plan.install(in: &owner, owner: self)
            return view.content(owner)._windowContent
        }
        setContent(content)
    }
}
