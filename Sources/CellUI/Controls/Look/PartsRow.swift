/// Lays the parts of a control side by side, a cell apart. An empty part leaves no gap, and one that finds no room
/// is left out, so the row never outgrows its offer as a stack would.
struct PartsRow: Layout {
    /// The index of the part that is the control itself. It is always shown, and stretches into what is left.
    var main: Int = 0

    /// How many cells the main part keeps before the others get any, if it can use them.
    private static var reserve: CGFloat { 5 }

    /// Each part's offer, or nil if it is left out.
    private func offers(for proposal: ProposedViewSize, _ subviews: Subviews) -> [ProposedViewSize?] {
        let width = CGFloat((proposal.width ?? .infinity).wholeCells)
        let kept: CGFloat = min(subviews[main].sizeThatFits(.unspecified).zeroIfNaN.width, PartsRow.reserve)
        var taken: CGFloat = 0
        var offers: [ProposedViewSize?] = subviews.indices.map { index in
            let ideal: CGFloat = subviews[index].sizeThatFits(.unspecified).zeroIfNaN.clampedSize.width
            let room: CGFloat = min(ideal, width - kept - taken - 1)
            guard index != main, ideal > 0, room >= min(ideal, 2) else { return nil }
            let offer = ProposedViewSize(width: room, height: proposal.height)
            taken += subviews[index].sizeThatFits(offer).zeroIfNaN.clampedSize.width + 1
            return offer
        }
        offers[main] = proposal.reduced(by: CGSize(width: taken, height: 0))
        return offers
    }

    /// An empty part prefers no gap, which must not pull the row's neighbours up against it.
    func spacing(subviews: Subviews, cache: inout ()) -> ViewSpacing { ViewSpacing() }

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        zip(subviews, offers(for: proposal, subviews))
            .compactMap { subview, offer in offer.map { subview.sizeThatFits($0).zeroIfNaN } }
            .reduce(CGSize(width: -1, height: 0)) {
                CGSize(width: $0.width + 1 + $1.width, height: max($0.height, $1.height))
            }
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        var x: CGFloat = bounds.minX
        for (subview, offer) in zip(subviews, offers(for: proposal, subviews)) {
            guard let offer else {
                subview.hide()
                continue
            }
            subview.place(at: CGPoint(x: x, y: bounds.minY), proposal: offer)
            x += subview.sizeThatFits(offer).zeroIfNaN.clampedSize.width + 1
        }
    }
}

extension View {
    /// Puts `label` after this control, which is one subview, unless labels are hidden.
    func captioned(_ label: some View) -> some View {
        PartsRow().callAsFunction {
            self
            ControlLabel(label: label)
        }
    }

    /// Puts the labels of the least and greatest value around this track, and the current one's after them.
    @ViewBuilder func scaled(
        from minimum: (some View)? = EmptyView?.none, to maximum: (some View)? = EmptyView?.none,
        current: (some View)? = EmptyView?.none
    ) -> some View {
        if minimum.isAbsent, maximum.isAbsent, current.isAbsent {
            self
        } else {
            ScaleLabels(track: self, minimum: minimum, maximum: maximum, current: current)
        }
    }
}

extension Optional where Wrapped: View {
    fileprivate var isAbsent: Bool { Wrapped.self == EmptyView.self || self == nil }
}

private struct ScaleLabels<Line: View, Minimum: View, Maximum: View, Current: View>: View {
    let track: Line
    let minimum: Minimum
    let maximum: Maximum
    let current: Current

    var body: some View {
        PartsRow(main: 1).callAsFunction {
            HStack { minimum }.foregroundStyle(.secondary).lineLimit(1)
            track
            HStack { maximum }.foregroundStyle(.secondary).lineLimit(1)
            HStack { current }.lineLimit(1)
        }
    }
}
