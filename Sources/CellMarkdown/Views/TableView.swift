/// Shows a table, with a line under each cell of its header.
struct TableView: View {
    let table: Table
    let theme: MarkdownTheme

    var body: some View {
        TableLayout(
            columns: table.alignments.indices.map { column in
                TableColumn(cells: table.rows.map { $0[column].string })
            }
        ) {
            ForEach(0..<table.rows.count * table.alignments.count, id: \.self) { index in
                let (row, column): (Int, Int) = index.quotientAndRemainder(dividingBy: table.alignments.count)
                TableCell(
                    spans: table.rows[row][column], alignment: table.alignments[column], isHeader: row == 0,
                    theme: theme)
            }
        }
    }
}

private struct TableCell: View, Equatable {
    let spans: [Span]
    let alignment: TextAlignment
    let isHeader: Bool
    let theme: MarkdownTheme

    var body: some View {
        let side: HorizontalAlignment =
            alignment == .leading ? .leading : alignment == .center ? .center : .trailing
        let text: some View = Text(spans, theme: theme).multilineTextAlignment(alignment)
        if isHeader {
            text.bold().frame(
                maxWidth: .infinity, maxHeight: .infinity,
                alignment: Alignment(horizontal: side, vertical: .bottom)
            )
            .border(theme.line, edges: .bottom)
        } else {
            text.frame(maxWidth: .infinity, alignment: Alignment(horizontal: side, vertical: .top))
        }
    }
}

private struct TableColumn: Equatable {
    /// The width at which no cell wraps.
    let ideal: Int

    /// The width at which no word is broken, unless it is very long.
    let narrow: Int

    init(cells: [String]) {
        ideal = max(cells.map { TextMetrics($0).width }.max() ?? 0, 1)
        narrow = min(max(cells.map { TextMetrics($0.replacing(" ", with: "\n")).width }.max() ?? 0, 1), 20)
    }
}

/// Gives each column its ideal width if all fit. If not, the widest give way first, and wrap.
private struct TableLayout: Layout, Equatable {
    private static var gap: Int { 2 }

    let columns: [TableColumn]

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        frames(of: subviews, width: proposal.width).reduce(CGRect.zero) { $0.union($1) }.size
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        for (subview, frame) in zip(subviews, frames(of: subviews, width: proposal.width)) {
            subview.place(
                at: CGPoint(x: bounds.minX + frame.minX, y: bounds.minY + frame.minY),
                proposal: ProposedViewSize(frame.size))
        }
    }

    private func frames(of subviews: Subviews, width: CGFloat?) -> [CGRect] {
        let widths: [Int] = widths(within: Int(min(max(0, width ?? .infinity), 1e6)))
        let heights: [CGFloat] = stride(from: 0, to: subviews.count, by: widths.count).map { start in
            widths.indices.map {
                subviews[start + $0].sizeThatFits(ProposedViewSize(width: CGFloat(widths[$0]), height: nil))
                    .height
            }.max() ?? 1
        }
        // Wrapped rows would run into each other.
        let spacing: CGFloat = heights.dropFirst().contains { $0 > 1 } ? 1 : 0
        var (frames, y): ([CGRect], CGFloat) = ([], 0)
        for (row, height) in heights.enumerated() {
            var x: Int = 0
            for width in widths {
                frames.append(CGRect(x: CGFloat(x), y: y, width: CGFloat(width), height: height))
                x += width + TableLayout.gap
            }
            y += height + (row == 0 ? 0 : spacing)
        }
        return frames
    }

    private func widths(within total: Int) -> [Int] {
        let room: Int = total - TableLayout.gap * (columns.count - 1)
        let keepsWords: Bool = columns.map(\.narrow).reduce(0, +) <= room
        func widths(upTo limit: Int) -> [Int] {
            columns.map { max(min($0.ideal, limit), keepsWords ? $0.narrow : 1) }
        }
        // The greatest limit that fits, by bisection.
        var (low, high): (Int, Int) = (1, max(room, 1))
        while low < high {
            let middle: Int = (low + high + 1) / 2
            if widths(upTo: middle).reduce(0, +) <= room { low = middle } else { high = middle - 1 }
        }
        return widths(upTo: low)
    }
}
