/// A container that lines its cells up in rows and columns.
///
/// ```swift
/// Grid(alignment: .leading) {
///     GridRow { Text("Name"); Text("Size") }
///     Divider().gridCellUnsizedAxes(.horizontal)
///     GridRow { Text("notes.txt"); Text("4 KB") }
/// }
/// ```
///
///     Name      Size
///     ──────────────
///     notes.txt 4 KB
///
/// A column is as wide as its widest cell and a row as tall as its tallest. A view outside any ``GridRow``
/// spans every column. All cells are built at once; for many rows, use `LazyVGrid`.
public struct Grid<Content: View>: View {
    private let layout: GridLayout
    private let content: Content

    /// Creates a grid. Where a spacing is `nil`, the cells' own preferences decide.
    public init(
        alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil,
        @ViewBuilder content: () -> Content
    ) {
        self.layout = GridLayout(
            alignment: alignment, horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing)
        self.content = content()
    }

    /// The cells, arranged by a ``GridLayout``.
    public var body: some View {
        layout { content }
    }
}
