import CellUI

/// Decides which subviews of a `PriorityLayout` are shown, and how long each one is.
struct PriorityAllocation {
    private let layout: PriorityLayout
    private let subviews: LayoutSubviews
    private let breadth: CGFloat?
    private let idealSizes: [CGSize]
    /// The subviews admitted so far, in source order.
    private var shown: [Int] = []
    private var lengths: [CGFloat]
    private var room: CGFloat = 0

    private var axis: Axis { layout.axis }

    init(_ layout: PriorityLayout, proposal: ProposedViewSize, subviews: LayoutSubviews) {
        let breadth: CGFloat? = layout.axis.breadth(of: proposal).boundedLimit
        self.layout = layout
        self.subviews = subviews
        self.breadth = breadth
        idealSizes = subviews.map { $0.finiteSize(layout.axis.proposal(length: nil, breadth: breadth)) }
        lengths = idealSizes.map(layout.axis.length(of:))

        let offer: CGFloat? = axis.length(of: proposal)
        let ideal: CGFloat = (lengths + subviews.gaps(along: axis, spacing: layout.spacing)).reduce(0, +)
        if let limit = offer.limit {
            room = limit
            admitByPriority()
        } else {
            room = offer.filled(ideal: ideal) - ideal
            shown = Array(subviews.indices)
        }
        shareSpareRoom()
    }

    var line: SlotLine {
        var line = SlotLine(axis: axis, slots: subviews.map { _ in nil }, length: 0)
        var previous: Int?
        for index in shown {
            let start: CGFloat = line.length + gap(previous, index)
            // Held to its ideal breadth, shortened text truncates instead of wrapping.
            let isShortened: Bool = lengths[index] < idealLength(index)
            let offer: CGFloat? = isShortened ? axis.breadth(of: idealSizes[index]) : breadth
            line.slots[index] = SlotLine.Slot(
                start: start, length: lengths[index], breadth: isSpacer(index) ? 0 : offer)
            line.length = start + lengths[index]
            previous = index
        }
        return line
    }

    private mutating func admitByPriority() {
        let spacers: [Int] = subviews.indices.filter(isSpacer)
        let groups: [Double: [Int]] = Dictionary(grouping: subviews.indices.filter { !isSpacer($0) }) {
            subviews[$0].priority.isNaN ? 0 : subviews[$0].priority
        }
        for (_, group) in groups.sorted(by: { $0.key > $1.key }) {
            guard serve(group) else { break }
        }
        for spacer in spacers { _ = admit(spacer) }
    }

    /// Admits a group's members at their minimums, then grows them. Returns whether all reached their ideal.
    private mutating func serve(_ group: [Int]) -> Bool {
        let admitted: [Int] = Array(group.prefix { admit($0) })
        grow(admitted, by: admitted.map { Claim(capacity: idealLength($0) - lengths[$0]) })
        return admitted.count == group.count && group.allSatisfy { lengths[$0] >= idealLength($0) - .slack }
    }

    private mutating func admit(_ index: Int) -> Bool {
        let position: Int = (shown.lastIndex { $0 < index } ?? -1) + 1
        let before: Int? = position > 0 ? shown[position - 1] : nil
        let after: Int? = position < shown.count ? shown[position] : nil
        let minimum: CGFloat = min(
            subviews[index][MinimumLayoutLength.self].limit ?? .infinity, idealLength(index))
        let cost: CGFloat = minimum + gap(before, index) + gap(index, after) - gap(before, after)
        guard cost <= room + .slack else { return false }
        shown.insert(index, at: position)
        lengths[index] = minimum
        room -= cost
        return true
    }

    private mutating func shareSpareRoom() {
        guard room > 0 else { return }
        let weights: [CGFloat] = subviews.weights
        let claims: [Claim] = shown.map {
            Claim(
                weight: weights[$0],
                capacity: subviews[$0].growth(beyond: lengths[$0], along: axis, breadth: breadth))
        }
        grow(shown, by: claims)
    }

    private mutating func grow(_ members: [Int], by claims: [Claim]) {
        for (index, share) in zip(members, claims.shares(of: room)) {
            lengths[index] += share
            room -= share
        }
    }

    /// A spacer shows nothing, so it can use room that a more important subview did not fit in.
    /// It is known by having the lowest priority and wanting no gap.
    private func isSpacer(_ index: Int) -> Bool {
        subviews[index].priority == -.infinity
            && subviews[index].spacing.distance(to: ViewSpacing(), along: .horizontal) == 0
    }

    private func idealLength(_ index: Int) -> CGFloat { axis.length(of: idealSizes[index]) }

    private func gap(_ first: Int?, _ second: Int?) -> CGFloat {
        guard let first, let second else { return 0 }
        return subviews.gap(from: first, to: second, along: axis, spacing: layout.spacing)
    }
}
