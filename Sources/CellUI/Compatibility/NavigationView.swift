/// The older name for a `NavigationStack` with no path.
///
/// Under iOS's conventions only its first view shows, as on a phone. A second is what an iPad would show beside it.
public struct NavigationView<Content: View>: View {
    private let content: Content
    @Environment(\.followsIOSConventions) private var isPorted: Bool

    /// Creates a stack whose root is `content`.
    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    /// The stack.
    public var body: some View {
        NavigationStack { if isPorted { FirstSubviewLayout().callAsFunction { content } } else { content } }
    }
}

private struct FirstSubviewLayout: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        subviews.first?.sizeThatFits(proposal) ?? .zero
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        subviews.first?.place(at: bounds.origin, proposal: proposal)
        for subview in subviews.dropFirst() { subview.hide() }
    }
}

/// The options of a navigation bar.
public enum NavigationBarItem {
    /// The size of a navigation title. In a terminal it is always one row.
    public enum TitleDisplayMode: Hashable, Sendable {
        /// Each gives a title of one row.
        case automatic, inline, large
    }
}

extension View {
    /// Has no effect: a title takes one row.
    public func navigationBarTitleDisplayMode(_ displayMode: NavigationBarItem.TitleDisplayMode) -> some View
    { self }
}
