/// Shows the first of its subviews whose ideal size fits the offer, or else the last. The others keep their state.
public struct ViewThatFits<Content: View>: View {
    private let axes: Axis.Set
    private let content: Content

    /// Creates a view that tests the fit on `axes`.
    public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content) {
        self.axes = axes
        self.content = content()
    }

    /// The subviews, of which one is shown.
    public var body: some View { Container(layout: FirstFitLayout(axes: axes), content: content) }
}

private struct FirstFitLayout: Layout, NamedLayout {
    let axes: Axis.Set

    var name: String { "ViewThatFits" }

    func spacing(subviews: Subviews, cache: inout Void) -> ViewSpacing { subviews.first?.spacing ?? .zero }

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        choice(among: subviews, in: proposal)?.sizeThatFits(proposal) ?? .zero
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        for subview in subviews { subview.hide() }
        choice(among: subviews, in: proposal)?.place(at: bounds.origin, proposal: proposal)
    }

    private func choice(among subviews: Subviews, in proposal: ProposedViewSize) -> LayoutSubview? {
        let tested: [Axis] = Axis.allCases.filter(axes.includes)
        var trial: ProposedViewSize = proposal
        for axis in tested { trial[axis] = nil }
        let fitting: LayoutSubview? = subviews.dropLast().first { subview in
            let size: CGSize = subview.sizeThatFits(trial)
            return tested.allSatisfy { size[$0] <= (proposal[$0] ?? .infinity) + .tolerance }
        }
        return fitting ?? subviews.last
    }
}
