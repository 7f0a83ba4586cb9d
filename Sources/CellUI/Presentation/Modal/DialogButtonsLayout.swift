/// Gives each view that stretches, such as a text field, a row. The buttons share a row under those if they fit,
/// and otherwise make a column in which they are equally wide.
struct DialogButtonsLayout: Layout {
    /// How far a button grows to match the others. That it has a limit tells it from a field.
    static var widestButton: CGFloat { 2000 }

    /// Views, each with the width to offer it. An empty row is a blank line.
    private typealias Row = [(subview: LayoutSubview, offer: ProposedViewSize)]

    let isColumn: Bool

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let sizes: [CGSize] = rows(of: subviews, width: proposal.width).map(size)
        return CGSize(width: sizes.map(\.width).max() ?? 0, height: sizes.map(\.height).reduce(0, +))
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        var y: CGFloat = bounds.minY
        for row in rows(of: subviews, width: proposal.width) {
            let size: CGSize = size(of: row)
            var x: CGFloat = bounds.midX - size.width / 2
            for (subview, offer) in row {
                subview.place(at: CGPoint(x: x, y: y), proposal: offer)
                x += subview.sizeThatFits(offer).width + 1
            }
            y += size.height
        }
    }

    private func rows(of subviews: Subviews, width: CGFloat?) -> [Row] {
        func stretches(_ subview: LayoutSubview) -> Bool {
            subview.sizeThatFits(ProposedViewSize(width: .infinity, height: nil)).width >= .maxLength
        }
        let fields: [Row] = subviews.filter(stretches).map {
            [($0, ProposedViewSize(width: width, height: nil))]
        }
        let buttons: Row = subviews.filter { !stretches($0) }.map { ($0, .unspecified) }
        let isRow: Bool = !isColumn && size(of: buttons).width <= width ?? .infinity
        return fields + (fields.isEmpty ? [] : [[]]) + (isRow ? [buttons] : column(of: buttons, width: width))
    }

    private func column(of buttons: Row, width: CGFloat?) -> [Row] {
        let widest: CGFloat = buttons.map { size(of: [$0]).width }.max() ?? 0
        let offer = ProposedViewSize(width: min(widest, width ?? .infinity), height: nil)
        return buttons.map { [($0.subview, offer)] }
    }

    private func size(of row: Row) -> CGSize {
        let sizes: [CGSize] = row.map { $0.subview.sizeThatFits($0.offer).zeroIfNaN }
        return CGSize(
            width: max(sizes.reduce(-1) { $0 + $1.width + 1 }, 0), height: sizes.map(\.height).max() ?? 1)
    }
}
