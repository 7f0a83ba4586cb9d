import TestSupport

/// A layout made of closures. By default it takes its offer and puts every subview at its origin.
struct ScriptedLayout: Layout {
    var size: (ProposedViewSize, Subviews) -> CGSize = { proposal, _ in
        proposal.replacingUnspecifiedDimensions()
    }
    var place: (CGRect, ProposedViewSize, Subviews) -> Void = { bounds, proposal, subviews in
        for subview in subviews { subview.place(at: bounds.origin, proposal: proposal) }
    }

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        size(proposal, subviews)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        place(bounds, proposal, subviews)
    }
}

/// Asks a question of `content` as its parent layout would.
@MainActor func ask<Answer>(_ content: some View, _ question: @escaping (LayoutSubviews) -> Answer) -> Answer?
{
    var answer: Answer?
    let layout = ScriptedLayout(place: { _, _, subviews in
        answer = question(subviews)
        for subview in subviews { subview.hide() }
    })
    _ = TestScreen(width: 80, height: 24) { layout { content } }
    return answer
}

/// The width and height that `view` answers to a proposal.
@MainActor func answer(of view: some View, to width: CGFloat?, _ height: CGFloat?) -> [CGFloat]? {
    ask(view) {
        let size = $0[0].sizeThatFits(ProposedViewSize(width: width, height: height))
        return [size.width, size.height]
    }
}

/// A rigid view.
@MainActor func block(_ width: CGFloat, _ height: CGFloat) -> some View {
    Color.red.frame(width: width, height: height)
}
