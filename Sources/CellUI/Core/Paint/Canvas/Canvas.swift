import CellGrid

/// A view that takes its whole offer and draws paths, text and single cells in it.
///
///     Canvas { context, size in
///         context.stroke(Path(CGRect(origin: .zero, size: size)), with: .color(.green))
///         context.draw(Text("hi"), at: CGPoint(x: size.width / 2, y: size.height / 2))
///     }
///
/// The closure runs again when the size, the environment or state that it read changes. Drawing is clipped
/// to the frame, and is not mirrored under right to left.
public struct Canvas<Symbols: View> {
    private let renderer: (inout GraphicsContext, CGSize) -> Void
    private let symbols: Symbols

    /// Creates a canvas. `opaque` and `rendersAsynchronously` are hints, which have no effect.
    public init(
        opaque: Bool = false, rendersAsynchronously: Bool = false,
        renderer: @escaping (inout GraphicsContext, CGSize) -> Void
    ) where Symbols == EmptyView {
        (self.renderer, symbols) = (renderer, EmptyView())
    }

    /// Creates a canvas that can draw views. Give each a `tag`, and find it with `resolveSymbol(id:)`.
    public init(
        opaque: Bool = false, rendersAsynchronously: Bool = false,
        renderer: @escaping (inout GraphicsContext, CGSize) -> Void, @ViewBuilder symbols: () -> Symbols
    ) {
        (self.renderer, self.symbols) = (renderer, symbols())
    }
}

extension Canvas: View, PrimitiveView {
    func makeNode(in parent: Node) -> CanvasNode { CanvasNode(parent: parent) }

    func update(_ node: CanvasNode) {
        node.renderer = renderer
        if Symbols.self != EmptyView.self { node.setContent(symbols) }
    }
}

/// Runs a canvas's closure once for each change, and replays what it drew for each band of damaged rows.
final class CanvasNode: LayoutNode {
    private let profile: ObservationProfile = ObservationProfile()
    private var drawing: (size: CGSize, recording: GraphicsContext.Recording)?

    var renderer: (inout GraphicsContext, CGSize) -> Void = { _, _ in } {
        didSet { evaluate() }
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { sizeFilling(proposal) }

    override func isSolid(at point: GridPoint) -> Bool { true }

    // The symbols are laid out at the corner, and painted only where the closure draws them.
    override var childClip: GridRect? { .empty }

    override func placeChildren() {
        guard let content = children.first else { return }
        var symbols: [LayoutNode] = []
        content.appendSubviews(to: &symbols)
        adopt(symbols)
        for symbol in symbols { place(symbol, at: .zero, proposal: .unspecified) }
        evaluate()
    }

    override func evaluate() {
        (drawing, needsEvaluation) = (nil, false)
        setNeedsPaint()
    }

    override func environmentDidChange() {
        super.environmentDidChange()
        evaluate()
    }

    override func paint(_ painter: Painter) {
        let size: CGSize = pointScale.points(CGRect(cellFrame).size)
        if drawing?.size != size {
            var context = GraphicsContext(environment: environment, symbols: layoutChildren)
            drawing = (size, context.recording)
            tracking(profile) { renderer(&context, size) }
        }
        let pathPainter = PathPainter(painter.clipped(to: cellFrame), for: self)
        for step in drawing?.recording.steps ?? [] { step(pathPainter) }
    }
}
