/// A view that has no views inside: it gives its own size, draws its own cells and takes its own input.
///
///     struct Ruler: LeafView {
///         func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
///             CGSize(width: proposal.width ?? 10, height: 1)
///         }
///
///         func draw(in context: DrawingContext) {
///             context.fill(context.bounds, repeating: "┴")
///         }
///     }
///
/// Like any view it is a value, and can have `@State`, `@Binding` and `@Environment` properties. It is measured and
/// drawn again when it changes, or when state or an `@Observable` model that it read does. It counts in cells from
/// its top left corner, and is not mirrored under right to left.
@MainActor @preconcurrency public protocol LeafView: View {
    /// Something that the user did with the mouse.
    typealias MouseEvent = Widget.MouseEvent

    /// The size that the view takes when it is offered `proposal`. By default it takes all that it is offered.
    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize

    /// How far the bottom of the view's first row of text is from its top, so 1 for text in its top row. By
    /// default it is nil, and the view's bottom edge lines up with baselines.
    func baseline(in size: CGSize) -> CGFloat?

    /// Draws the view. It should change nothing, and need draw only the context's `clipBounds`.
    func draw(in context: DrawingContext)

    /// Whether Tab or a click can give this view the focus. False by default.
    var canBecomeFocused: Bool { get }

    /// The cell in which the terminal's cursor is shown while this view has the focus. By default there is none.
    ///
    /// After each key or paste that the view handles, the scroll views around it bring this cell into view.
    func caret(in size: CGSize) -> CGPoint?

    /// Offers a key while this view has the focus.
    func handleKeyPress(_ press: KeyPress, in size: CGSize) -> KeyPress.Result

    /// Offers pasted text while this view has the focus.
    func handlePaste(_ text: String) -> KeyPress.Result

    /// Offers an event of any mouse button, or of the wheel. A view that handles a press gets the drags and the
    /// release that follow it.
    func handleMouse(_ event: MouseEvent, in size: CGSize) -> KeyPress.Result
}

extension LeafView {
    /// Stands for this view among others. Do not write one of your own.
    public var body: some View { Leaf(view: self) }

    /// Takes all that is offered.
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { proposal.filled }

    /// Gives no baseline.
    public func baseline(in size: CGSize) -> CGFloat? { nil }

    /// Never takes the focus.
    public var canBecomeFocused: Bool { false }

    /// Leaves the cursor hidden.
    public func caret(in size: CGSize) -> CGPoint? { nil }

    /// Ignores the key.
    public func handleKeyPress(_ press: KeyPress, in size: CGSize) -> KeyPress.Result { .ignored }

    /// Ignores the text.
    public func handlePaste(_ text: String) -> KeyPress.Result { .ignored }

    /// Ignores the event.
    public func handleMouse(_ event: MouseEvent, in size: CGSize) -> KeyPress.Result { .ignored }
}

private struct Leaf<Content: LeafView>: PrimitiveView {
    let view: Content

    func makeNode(in parent: Node) -> LeafNode { LeafNode(view, parent: parent) }

    func update(_ node: LeafNode) {
        node.view = view
    }
}
