/// Sizes a grid's rows and columns for one proposal, by serving its cells least flexible first.
struct GridSizing {
    /// The order in which cells are served. Cells of equal rank are served together.
    private struct Rank: Hashable, Comparable {
        var priority: Double = 0
        var unboundedAxes: Int = 0
        var flexibility: CGFloat = 0

        static func < (first: Rank, second: Rank) -> Bool {
            (second.priority, first.unboundedAxes, first.flexibility)
                < (first.priority, second.unboundedAxes, second.flexibility)
        }

        mutating func add(_ range: CGFloat) {
            if range.isFinite { flexibility += range } else { unboundedAxes += 1 }
        }
    }

    private(set) var columns: GridTracks
    private(set) var rows: GridTracks
    private var offers: [ProposedViewSize]
    private let plan: GridPlan
    private let subviews: LayoutSubviews

    init(_ plan: GridPlan, proposal: ProposedViewSize, subviews: LayoutSubviews) {
        self.plan = plan
        self.subviews = subviews
        columns = GridTracks(gaps: plan.columnGaps, offer: proposal.width)
        rows = GridTracks(gaps: plan.rowGaps, offer: proposal.height)
        offers = plan.cells.map { _ in .unspecified }

        let ranks: [Rank] = plan.cells.indices.map { rank(of: $0, proposal: proposal) }
        let batches: [Rank: [Int]] = Dictionary(grouping: ranks.indices) { ranks[$0] }
        var priority: Double?
        for (rank, batch) in batches.sorted(by: { $0.key < $1.key }) {
            if rank.priority != priority {
                priority = rank.priority
                for (cell, rank) in zip(plan.cells, ranks) where rank.priority == priority {
                    columns.expect(cell.columns)
                    rows.expect(cell.rows)
                }
            }
            serve(batch)
        }
    }

    /// The cell's slot, unless the offer that sized it already fills that exactly.
    func finalOffer(to index: Int) -> ProposedViewSize {
        let cell: GridPlan.Cell = plan.cells[index]
        let slot = CGSize(width: columns.length(of: cell.columns), height: rows.length(of: cell.rows))
        return subviews[index].sizeThatFits(offers[index]) == slot ? offers[index] : ProposedViewSize(slot)
    }

    private func rank(of index: Int, proposal: ProposedViewSize) -> Rank {
        let cell: GridPlan.Cell = plan.cells[index]
        // With no room to share out, only unsized cells have to wait for the others.
        guard proposal != .unspecified else { return Rank(unboundedAxes: cell.unsizedAxes.isEmpty ? 0 : 1) }
        let smallest: CGSize = subviews[index].sizeThatFits(.zero)
        let largest: CGSize = subviews[index].sizeThatFits(.infinity)
        var rank = Rank(priority: cell.priority)
        if proposal.width != nil { rank.add(largest.width - smallest.width) }
        if proposal.height != nil { rank.add(largest.height - smallest.height) }
        return rank
    }

    private mutating func serve(_ batch: [Int]) {
        let columnShare: CGFloat? = columns.share
        let rowShare: CGFloat? = rows.share
        // Single cells go first, so that a span widens only what they leave too narrow.
        let ordered: [Int] =
            batch.filter { !plan.cells[$0].isSpanning } + batch.filter { plan.cells[$0].isSpanning }
        for index in ordered {
            let cell: GridPlan.Cell = plan.cells[index]
            offers[index] = ProposedViewSize(
                width: cell.unsizedAxes.contains(.horizontal)
                    ? columns.length(of: cell.columns) : columns.offer(to: cell.columns, share: columnShare),
                height: cell.unsizedAxes.contains(.vertical)
                    ? rows.length(of: cell.rows) : rows.offer(to: cell.rows, share: rowShare))
            let dimensions: ViewDimensions = subviews[index].dimensions(in: offers[index])
            columns.makeRoom(for: plan.horizontalExtent(of: cell, dimensions))
            rows.makeRoom(for: plan.verticalExtent(of: cell, dimensions))
        }
        for index in batch {
            columns.finish(plan.cells[index].columns)
            rows.finish(plan.cells[index].rows)
        }
    }
}
