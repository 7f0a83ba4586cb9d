import CellUI

/// Shows data as marks, with axes and a legend.
///
///     Chart(sales) {
///         BarMark(x: .value("Month", $0.month), y: .value("Sold", $0.count))
///             .foregroundStyle(by: .value("Shop", $0.shop))
///     }
///
/// It takes all the room that it is offered, and would like 40 by 12 cells. As that shrinks it sheds its legend and
/// then its axes, down to a sparkline of one row. It is never mirrored under right to left.
public struct Chart<Content: ChartContent>: View {
    private let content: Content
    @Environment(\.chartOptions) private var options: ChartOptions
    @Environment(\.pointScale) private var pointScale: PointScale
    @Environment(\.cellAspectRatio) private var aspectRatio: CGFloat
    @Environment(\.accessibilityDifferentiateWithoutColor) private var isPlain: Bool
    @Environment(\.hasForegroundStyle) private var hasForegroundStyle: Bool

    /// Creates a chart of the given marks.
    public init(@ChartContentBuilder content: () -> Content) { self.content = content() }

    /// Creates a chart with marks for each identifiable element.
    public init<Data: RandomAccessCollection, Marks: ChartContent>(
        _ data: Data, @ChartContentBuilder content: @escaping (Data.Element) -> Marks
    ) where Content == ForEach<Data, Data.Element.ID, Marks>, Data.Element: Identifiable {
        self.content = ForEach(data, content: content)
    }

    /// Creates a chart with marks for each element.
    public init<Data: RandomAccessCollection, ID: Hashable, Marks: ChartContent>(
        _ data: Data, id: KeyPath<Data.Element, ID>,
        @ChartContentBuilder content: @escaping (Data.Element) -> Marks
    ) where Content == ForEach<Data, ID, Marks> {
        self.content = ForEach(data, id: id, content: content)
    }

    /// Reads the marks. A new size alone does not read them again.
    public var body: some View {
        let environment = ChartEnvironment(
            pointScale: pointScale,
            rowHeight: Double(pointScale == .cells ? aspectRatio : pointScale.height / pointScale.width),
            isPlain: isPlain, hasForegroundStyle: hasForegroundStyle)
        let model = ChartModel(content, options: options, environment: environment)
        GeometryReader { SizedChart(model: model, size: $0.size) }
            .frame(idealWidth: 40, idealHeight: 12)
            .pointScale(.cells)
            .environment(\.layoutDirection, .leftToRight)
            // A chart inside an annotation or an overlay starts afresh.
            .environment(\.chartOptions, ChartOptions())
    }
}

/// A chart's parts, chosen for its size.
private struct SizedChart: View {
    let model: ChartModel
    let size: CGSize
    @State private var scrollStart: Double?

    var body: some View {
        let plan = ChartPlan(model, size: size, scrollStart: scrollStart)
        let scale: PointScale = model.pointScale
        ChartLayout(plan: plan) {
            styledPlot(PlotView(plan: plan, scrollStart: $scrollStart)).chartPart(.plot)
            if plan.hasAxisLine { AxisLine(plan: plan).chartPart(.axisLine) }
            ForEach(Axis.allCases, id: \.self) { axis in
                ForEach(plan[axis].labels.indices, id: \.self) { index in
                    styled(plan[axis].labels[index].content, on: axis).pointScale(scale).chartPart(
                        .label(axis, index))
                }
                if plan.hasTitles, let title = model.options[axis].title {
                    title.content.foregroundStyle(Color.secondary).pointScale(scale).chartPart(.title(axis))
                }
            }
            if let legend = plan.legend { legend.chartPart(.legend) }
            ForEach(0..<(plan.hasAnnotations ? model.annotations.count : 0), id: \.self) { index in
                model.annotations[index].annotation.content.foregroundStyle(Color.primary).pointScale(scale)
                    .chartPart(.annotation(index))
            }
        }
        .backgroundPreferenceValue(PlotFrameKey.self) {
            layers(model.options.backgrounds, plan: plan, frame: $0)
        }
        .overlayPreferenceValue(PlotFrameKey.self) { layers(model.options.overlays, plan: plan, frame: $0) }
    }

    @ViewBuilder private func styledPlot(_ plot: PlotView) -> some View {
        let marked: some View = plot.anchorPreference(key: PlotFrameKey.self, value: .bounds) { $0 }
            .plotGuides()
        if let style = model.options.plotStyle {
            style(ChartPlotContent(content: AnyView(marked.pointScale(.cells)))).pointScale(model.pointScale)
        } else {
            marked
        }
    }

    private func styled(_ label: AnyView, on axis: Axis) -> AnyView {
        model.options[axis].style?(ChartAxisContent(content: label)) ?? label
    }

    @ViewBuilder private func layers(_ layers: [ChartOptions.Layer], plan: ChartPlan, frame: Anchor<CGRect>?)
        -> some View
    {
        if let frame, !layers.isEmpty {
            GeometryReader { room in
                let proxy = ChartProxy(geometry: plan.geometry(in: room[frame].size), plotAreaFrame: frame)
                ForEach(layers.indices.reversed(), id: \.self) { index in
                    layers[index].content(proxy).pointScale(model.pointScale)
                        .frame(
                            width: room.size.width, height: room.size.height,
                            alignment: layers[index].alignment)
                }
            }
        }
    }
}

private struct PlotFrameKey: PreferenceKey {
    static var defaultValue: Anchor<CGRect>? { nil }

    static func reduce(value: inout Anchor<CGRect>?, nextValue: () -> Anchor<CGRect>?) {
        value = value ?? nextValue()
    }
}

/// A chart's plot, for `chartPlotStyle` to modify.
public struct ChartPlotContent: View {
    let content: AnyView

    /// The plot.
    public var body: some View { content }
}

/// One label of an axis, for `chartXAxisStyle` or `chartYAxisStyle` to modify.
public struct ChartAxisContent: View {
    let content: AnyView

    /// The label.
    public var body: some View { content }
}
