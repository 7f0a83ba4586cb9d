/// What `contentMargins` moves in from a scroll view's edges. Indicators stay at the edge.
public struct ContentMarginPlacement: Sendable {
    /// The content.
    public static var automatic: Self { Self() }
    /// The content.
    public static var scrollContent: Self { Self() }
}

extension View {
    /// Leaves space around the content of the scroll views and lists in this view. The space scrolls with it.
    public func contentMargins(
        _ edges: Edge.Set = .all, _ insets: EdgeInsets, for placement: ContentMarginPlacement = .automatic
    ) -> some View {
        wrapped(in: ContentMarginsNode.self, (edges, insets))
    }

    /// Leaves `length` points on some sides of the content. With nil, a margin that is set further out applies.
    public func contentMargins(
        _ edges: Edge.Set = .all, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic
    ) -> some View {
        contentMargins(length == nil ? [] : edges, EdgeInsets(.all, length ?? 0), for: placement)
    }

    /// Leaves `length` points on every side of the content.
    public func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic)
        -> some View
    {
        contentMargins(.all, length, for: placement)
    }
}

private final class ContentMarginsNode: ScrollModifierNode, ModifierNode {
    private(set) var edges: Edge.Set = []
    private(set) var insets: EdgeInsets = EdgeInsets()

    func configure(_ margins: (edges: Edge.Set, insets: EdgeInsets)) {
        guard margins != (edges, insets) else { return }
        (edges, insets) = margins
        for scrollView in scrollViews { scrollView.invalidateLayout() }
    }
}

extension ScrollNode {
    /// For each edge, the innermost margin that is set. It is in whole cells, and never negative.
    final var contentMargins: EdgeInsets {
        var margins = EdgeInsets()
        for case let node as ContentMarginsNode in modifiers.reversed() {
            for edge in Edge.allCases where node.edges.contains(Edge.Set(edge)) {
                let margin: CGFloat = node.pointScale.gap(node.insets[edge], along: edge.axis)
                margins[edge] = CGFloat(margin.clampedLength.wholeCells)
            }
        }
        return margins
    }
}
