import CellUI

// MARK: Colours, symbols and dashes

extension View {
    /// Sets the style of each category of `foregroundStyle(by:)`, and their order in the legend.
    public func chartForegroundStyleScale<Value: Plottable, Style: ShapeStyle>(
        _ mapping: KeyValuePairs<Value, Style>
    ) -> some View {
        chartForegroundStyleScale(domain: mapping.map(\.key), range: mapping.map(\.value))
    }

    /// Sets the categories of `foregroundStyle(by:)`, and the style of each.
    public func chartForegroundStyleScale(
        domain: some ScaleDomain, range: [some ShapeStyle], type: ScaleType? = nil
    ) -> some View {
        chartForegroundStyleScale(domain: domain).chartForegroundStyleScale(range: range)
    }

    /// Sets the values of `foregroundStyle(by:)`, and the gradient that they are spread along.
    public func chartForegroundStyleScale(domain: some ScaleDomain, range: Gradient, type: ScaleType? = nil)
        -> some View
    {
        chartForegroundStyleScale(domain: domain).chartForegroundStyleScale(range: range)
    }

    /// Sets the categories of `foregroundStyle(by:)` and their order, or the range of its numbers.
    public func chartForegroundStyleScale(domain: some ScaleDomain, type: ScaleType? = nil) -> some View {
        let values: [Datum]? = domain._domain.values
        return chartOption { $0.styles.domain = values }
    }

    /// Sets the styles that categories take in turn.
    public func chartForegroundStyleScale(range: [some ShapeStyle], type: ScaleType? = nil) -> some View {
        let styles: [AnyShapeStyle] = range.map { AnyShapeStyle($0) }
        return chartOption { $0.styles.range = styles }
    }

    /// Sets the gradient that the values of `foregroundStyle(by:)` are spread along.
    public func chartForegroundStyleScale(range: Gradient, type: ScaleType? = nil) -> some View {
        chartOption { $0.styles.gradient = range }
    }

    /// Sets the style of each category by a function.
    public func chartForegroundStyleScale<Value: Plottable>(mapping: @escaping (Value) -> some ShapeStyle)
        -> some View
    {
        chartOption { $0.styles.mapping = { Value(datum: $0).map { AnyShapeStyle(mapping($0)) } } }
    }

    /// Sets the categories, and the style of each by a function.
    public func chartForegroundStyleScale<Values: Collection>(
        domain: Values, mapping: @escaping (Values.Element) -> some ShapeStyle
    ) -> some View where Values.Element: Plottable {
        chartForegroundStyleScale(domain: Array(domain)).chartForegroundStyleScale(mapping: mapping)
    }

    /// Sets the symbol of each category of `symbol(by:)`.
    @_disfavoredOverload public func chartSymbolScale<Value: Plottable>(
        _ mapping: KeyValuePairs<Value, any ChartSymbolShape>
    ) -> some View {
        let symbols = Dictionary(mapping.map { ($0.key.datum, $0.value._character) }) { first, _ in first }
        return chartOption { $0.symbols = symbols }
    }

    /// Sets the symbol of each category of `symbol(by:)`.
    public func chartSymbolScale<Value: Plottable, Symbol: ChartSymbolShape>(
        _ mapping: KeyValuePairs<Value, Symbol>
    ) -> some View {
        let symbols = Dictionary(mapping.map { ($0.key.datum, $0.value._character) }) { first, _ in first }
        return chartOption { $0.symbols = symbols }
    }

    /// Sets the line of each category of `lineStyle(by:)`.
    public func chartLineStyleScale<Value: Plottable>(_ mapping: KeyValuePairs<Value, StrokeStyle>)
        -> some View
    {
        let strokes = Dictionary(mapping.map { ($0.key.datum, $0.value) }) { first, _ in first }
        return chartOption { $0.strokes = strokes }
    }
}

// MARK: The legend and the plot

extension View {
    /// Shows or hides the legend.
    public func chartLegend(_ visibility: Visibility) -> some View {
        chartOption { $0.legend.visibility = visibility }
    }

    /// Puts the legend on one side of the chart. `spacing` has no effect.
    public func chartLegend(
        position: AnnotationPosition = .automatic, alignment: Alignment? = nil, spacing: CGFloat? = nil
    )
        -> some View
    {
        chartOption { ($0.legend.position, $0.legend.alignment) = (position, alignment) }
    }

    /// Shows a view as the legend.
    public func chartLegend(
        position: AnnotationPosition = .automatic, alignment: Alignment? = nil, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> some View
    ) -> some View {
        let legend = AnyView(VStack(alignment: .leading, content: content))
        return chartLegend(position: position, alignment: alignment).chartOption {
            $0.legend.content = legend
        }
    }

    /// Modifies the plot, as with a background or a border.
    public func chartPlotStyle(@ViewBuilder content: @escaping (ChartPlotContent) -> some View) -> some View {
        chartOption { $0.plotStyle = { AnyView(VStack(content: { [plot = $0] in content(plot) })) } }
    }

    /// Puts views in front of the chart.
    public func chartOverlay(
        alignment: Alignment = .center, @ViewBuilder content: @escaping (ChartProxy) -> some View
    ) -> some View {
        chartOption { $0.overlays.append(ChartOptions.Layer(alignment: alignment) { AnyView(content($0)) }) }
    }

    /// Puts views behind the chart.
    public func chartBackground(
        alignment: Alignment = .center, @ViewBuilder content: @escaping (ChartProxy) -> some View
    ) -> some View {
        chartOption {
            $0.backgrounds.append(ChartOptions.Layer(alignment: alignment) { AnyView(content($0)) })
        }
    }

    /// Gives the plot a gesture, in place of the usual clicks. Its locations are in the plot.
    public func chartGesture(_ gesture: @escaping (ChartProxy) -> some Gesture) -> some View {
        chartOverlay { proxy in
            GeometryReader { room in
                let plot: CGRect = room[proxy.plotAreaFrame]
                Color.clear.contentShape(Rectangle()).gesture(gesture(proxy))
                    .frame(width: plot.width, height: plot.height).offset(x: plot.minX, y: plot.minY)
            }
        }
    }
}

// MARK: Selecting and scrolling

extension View {
    /// Lets a click or the left and right arrows select a sector. The value is a running total inside that sector.
    public func chartAngleSelection(value: Binding<(some Plottable)?>) -> some View {
        chartOption { $0.angleSelection = ChartOptions.Selection(value) }
    }

    /// Lets the wheel and the arrows scroll the part that `chartXVisibleDomain(length:)` shows. Only x scrolls.
    public func chartScrollableAxes(_ axes: Axis.Set) -> some View {
        chartOption { $0.scrolling.isEnabled = axes.contains(.horizontal) }
    }

    /// Sets how much of x a chart that scrolls shows: in its numbers, in seconds, or in categories.
    public func chartXVisibleDomain<Length: Plottable & Numeric>(length: Length) -> some View {
        let magnitude: Double? = length.datum.magnitude
        return chartOption { $0.scrolling.length = magnitude }
    }

    /// Sets the value at the left edge of a chart that scrolls, when it first appears.
    public func chartScrollPosition(initialX: some Plottable) -> some View {
        let start: Datum = initialX.datum
        return chartOption { $0.scrolling.initialStart = start }
    }

    /// Binds the value at the left edge of a chart that scrolls.
    public func chartScrollPosition<Value: Plottable>(x: Binding<Value>) -> some View {
        chartOption {
            $0.scrolling.start = ChartOptions.Selection(
                Binding<Value?>(get: { x.wrappedValue }, set: { x.wrappedValue = $0 ?? x.wrappedValue }))
        }
    }
}
