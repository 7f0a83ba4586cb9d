/// What a position is measured from.
public enum CoordinateSpace: Hashable {
    /// The window's top left corner.
    case global
    /// The view's own top left corner.
    case local
    /// The top left corner of the nearest ancestor with this name.
    case named(AnyHashable)

    /// The top left corner of the nearest scroll view or list, which stays put as its content moves.
    public static var scrollView: CoordinateSpace { .named(ScrollViewName()) }
}

private struct ScrollViewName: Hashable {}

extension LayoutNode {
    /// The name that this node gives to its coordinates, if any.
    final var coordinateSpaceName: AnyHashable? {
        if self is ScrollNode { return ScrollViewName() }
        if case .named(let name) = (self as? CoordinateSpaceNode)?.space { return name }
        return nil
    }
}

extension View {
    /// Names this view's coordinates, for `GeometryProxy.frame(in:)` inside it.
    public func coordinateSpace(name: some Hashable) -> some View { coordinateSpace(.named(name)) }

    /// Names this view's coordinates, given as `.named(…)`.
    public func coordinateSpace(_ space: CoordinateSpace) -> some View {
        wrapped(in: CoordinateSpaceNode.self, space)
    }
}

private final class CoordinateSpaceNode: PassThroughNode, ModifierNode {
    private(set) var space: CoordinateSpace = .local

    func configure(_ newSpace: CoordinateSpace) {
        space = newSpace
    }
}
