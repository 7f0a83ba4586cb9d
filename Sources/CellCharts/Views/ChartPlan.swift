import CellUI

/// Which parts a chart has room for, and its axes at that size.
struct ChartPlan {
    let model: ChartModel
    let x: ResolvedAxis
    let y: ResolvedAxis
    let legend: AnyView?
    let hasAxisLine: Bool
    let hasTitles: Bool
    let hasAnnotations: Bool

    /// The whole domain of x and the part that is shown, if the chart scrolls.
    let scrolling: (whole: Span, window: Span)?

    @MainActor init(_ model: ChartModel, size: CGSize, scrollStart: Double?) {
        var (columns, rows): (Int, Int) = (Double(size.width).floored, Double(size.height).floored)
        let options: ChartOptions = model.options
        let isPie: Bool = !model.data.sectors.isEmpty
        // Each level bar needs its name more than the chart needs anything else.
        let barRows: Int = model.data.y.kind == .category ? min(model.data.y.categories.count, 4) : 4
        func isWanted(_ axis: Axis) -> Bool {
            let isEmpty: Bool = model.data.x.kind == nil && model.data.y.kind == nil && !isPie
            return options[axis].visibility != .hidden && (model.data[axis].kind != nil || isEmpty)
        }
        let plotRows: Int = model.data.y.kind == nil && !isPie ? 1 : barRows
        let showsX: Bool = isWanted(.horizontal) && rows > plotRows && columns >= 12
        let showsY: Bool = isWanted(.vertical) && rows >= min(plotRows, 3) && columns >= 16
        hasAxisLine = showsX && rows >= plotRows + 3
        rows -= (showsX ? 1 : 0) + (hasAxisLine ? 1 : 0)
        let titleCount: Int = Axis.allCases.count { options[$0].title != nil }
        hasTitles = rows - titleCount >= plotRows + 2
        rows -= hasTitles ? titleCount : 0

        let key = Legend(model, columns: columns, rows: rows - plotRows - (showsX && !hasAxisLine ? 2 : 1))
        legend = key?.view
        (columns, rows) = (columns - (key?.size.columns ?? 0), rows - (key?.size.rows ?? 0))
        hasAnnotations = rows >= min(plotRows, 3)
        if hasAnnotations, model.hasAnnotations(atRow: -1) { rows -= 1 }

        self.model = model
        scrolling = ChartPlan.scrolling(of: model, start: scrollStart)
        y = ResolvedAxis(model, along: .vertical, cells: rows, isShown: showsY)
        columns -= y.labels.isEmpty ? 0 : min(y.labelWidth, columns / 3) + 1
        x = ResolvedAxis(
            model, along: .horizontal, cells: columns, window: scrolling?.window, isShown: showsX)
    }

    private static func scrolling(of model: ChartModel, start: Double?) -> (whole: Span, window: Span)? {
        let (options, dimension): (ChartOptions.Scrolling, Dimension) = (
            model.options.scrolling, model.data.x
        )
        let whole: Span = Scale.wholeDomain(of: dimension, along: .horizontal, cells: 0)
        guard options.isEnabled, let length = options.length, length > 0, length < whole.high - whole.low
        else { return nil }
        let asked: Double? =
            options.start?.get().map(dimension.position) ?? start
            ?? options.initialStart.map(dimension.position)
        let low: Double = (asked ?? whole.low).clamped(to: whole.low...max(whole.high - length, whole.low))
        return low + length > low ? (whole, Span(low, low + length)) : nil
    }

    subscript(axis: Axis) -> ResolvedAxis { axis == .horizontal ? x : y }

    func geometry(in size: CGSize) -> PlotGeometry { PlotGeometry(model, x: x.scale, y: y.scale, size: size) }
}

extension ChartModel {
    /// Whether any mark has an annotation above it (-1) or below it (1).
    func hasAnnotations(atRow row: Int) -> Bool {
        annotations.contains { !$0.isOnSector && $0.annotation.position.row == row }
    }
}
