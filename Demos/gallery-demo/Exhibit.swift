import CellLayouts

/// One layout of the gallery.
struct Exhibit {
    let name: String
    let summary: String
    let layout: AnyLayout
    /// The axes on which the layout decides a card's size.
    let stretches: Axis.Set
    /// A limit on the height of cards that would otherwise crowd each other.
    let tallest: CGFloat

    init(
        _ name: String, _ summary: String, _ layout: some Layout, stretches: Axis.Set = [],
        tallest: CGFloat = .infinity
    ) {
        self.name = name
        self.summary = summary
        self.layout = AnyLayout(layout)
        self.stretches = stretches
        self.tallest = tallest
    }

    static var all: [Exhibit] {
        [
            Exhibit(
                "Flow", "wraps like text",
                FlowLayout(alignment: .center, itemAlignment: .center, spacing: 2, lineSpacing: 1)),
            Exhibit("Radial", "evenly around a ring", RadialLayout(), tallest: 1),
            Exhibit("Treemap", "area by weight", TreemapLayout(), stretches: [.horizontal, .vertical]),
            Exhibit(
                "Masonry", "into the shortest column",
                MasonryLayout(horizontalSpacing: 2, verticalSpacing: 1),
                stretches: .horizontal),
            Exhibit("Diagonal", "corner to corner", DiagonalLayout()),
            Exhibit("Weighted", "width by weight", WeightedLayout(), stretches: [.horizontal, .vertical]),
            Exhibit("Equal width", "as wide as the widest", EqualWidthLayout(), stretches: .horizontal),
            Exhibit("Priority", "the smallest drop out", PriorityLayout(alignment: .bottom)),
            Exhibit(
                "Vertical flow", "wraps into columns",
                FlowLayout(axis: .vertical, itemAlignment: .center, spacing: 1, lineSpacing: 2)),
            Exhibit("Tree", "parents over their children", TreeLayout(levelSpacing: 3), tallest: 3),
            Exhibit(
                "Graph", "in layers, with few crossings",
                GraphLayout(
                    edges: [
                        (0, 1), (0, 2), (0, 3), (1, 4), (2, 4), (2, 5), (3, 5), (4, 6), (5, 6), (5, 7),
                        (3, 7),
                    ]
                    .map { GraphEdge(from: $0, to: $1) }), tallest: 1),
            Exhibit(
                "Areas", "by a picture of names",
                AreaLayout([
                    AreaLayout.Picture("a b c d\ne e f f\ne e f f\ng g g h", minimumWidth: 60),
                    AreaLayout.Picture("a b\nc d\ne f\ng h"),
                ]), stretches: [.horizontal, .vertical]),
        ]
    }
}
