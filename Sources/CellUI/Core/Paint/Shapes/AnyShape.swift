/// A shape of any type. Changes to the wrapped shape are not animated.
public struct AnyShape: Shape {
    private let base: any Shape

    /// Hides the type of `shape`.
    public init(_ shape: some Shape) {
        base = shape
    }

    /// The wrapped shape's outline.
    public func path(in rect: CGRect) -> Path { base.path(in: rect) }

    /// The wrapped shape's answer.
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }

    /// For the engine.
    public func _outline(in rect: CGRect, rowHeight: CGFloat) -> _Outline {
        base._outline(in: rect, rowHeight: rowHeight)
    }
}
