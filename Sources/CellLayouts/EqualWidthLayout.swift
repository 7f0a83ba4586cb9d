import CellUI

/// Arranges subviews in a row of slots that are all as wide as the widest subview's ideal width.
///
/// Three bordered labels, each with `frame(maxWidth: .infinity)` so that it fills its slot:
///
///     ┌──────┐ ┌──────┐ ┌──────┐
///     │  OK  │ │Cancel│ │ Help │
///     └──────┘ └──────┘ └──────┘
///
/// With too little room the slots narrow together, by whole cells. Once they are one cell wide, the subviews
/// that still do not fit are hidden.
public struct EqualWidthLayout: Layout, Sendable {
    /// Where a subview sits in a slot that is larger than itself.
    public var alignment: UnitPoint
    /// The gap between slots, or `nil` for the one that the subviews prefer.
    public var spacing: CGFloat?

    /// Tells spacers and dividers that this is a row.
    public static var layoutProperties: LayoutProperties {
        var properties = LayoutProperties()
        properties.stackOrientation = .horizontal
        properties.countsInCells = true
        return properties
    }

    /// Creates a row of equally wide slots.
    public init(alignment: UnitPoint = .center, spacing: CGFloat? = nil) {
        self.alignment = alignment
        self.spacing = spacing
    }

    /// Answers the width of the slots and the height of the tallest subview.
    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        line(for: proposal, subviews: subviews).size(of: subviews)
    }

    /// Places each subview in its slot.
    public func placeSubviews(
        in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
    ) {
        line(for: proposal, subviews: subviews).place(subviews, in: bounds, alignment: alignment)
    }

    private func line(for proposal: ProposedViewSize, subviews: Subviews) -> SlotLine {
        let gaps: [CGFloat] = subviews.gaps(along: .horizontal, spacing: spacing)
        let count = CGFloat(max(subviews.count, 1))
        let allGaps: CGFloat = gaps.reduce(0, +)
        let limit: CGFloat = proposal.width.limit ?? .infinity
        let share: CGFloat = max(((limit - allGaps) / count + .slack).rounded(.down), 1)
        let width: CGFloat = min(subviews.largestIdealSize().width.rounded(.up), share)
        return SlotLine(
            axis: .horizontal, lengths: gaps.map { _ in width }, gaps: gaps,
            within: min(width * count + allGaps, limit), breadth: proposal.height.boundedLimit)
    }
}
