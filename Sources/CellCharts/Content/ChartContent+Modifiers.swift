import CellUI

/// What the modifiers around a mark have said. Of two that disagree, the inner wins.
struct MarkAttributes {
    var style: AnyShapeStyle?
    var styleKey: Datum?
    /// The style that shows through, if the mark is a mask.
    var revealedStyle: AnyShapeStyle?
    var opacity: Double = 1
    var symbol: Character?
    var symbolKey: Datum?
    /// The symbol's area, in square points.
    var symbolSize: Double?
    var stroke: StrokeStyle?
    var strokeKey: Datum?
    var group: Datum?
    var interpolation: InterpolationMethod = .linear
    var zIndex: Double = 0
    var annotations: [Annotation] = []
}

private struct ModifiedMarks<Content: ChartContent>: ChartContent {
    typealias Body = Never

    let content: Content
    let change: (inout MarkAttributes) -> Void

    func _collect(into marks: inout MarkCollector) {
        let outer: MarkAttributes = marks.attributes
        change(&marks.attributes)
        content._collect(into: &marks)
        marks.attributes = outer
    }
}

private struct MaskedMarks<Content: ChartContent, Mask: ChartContent>: ChartContent {
    typealias Body = Never

    let content: Content
    let mask: Mask

    func _collect(into marks: inout MarkCollector) {
        var hidden = MarkCollector(ChartOptions())
        hidden.attributes = marks.attributes
        content._collect(into: &hidden)
        let style: AnyShapeStyle? = (hidden.marks.first?.attributes ?? hidden.series.first?.attributes)?.style
        mask.modified { $0.revealedStyle = style }._collect(into: &marks)
    }
}

extension ChartContent {
    func modified(_ change: @escaping (inout MarkAttributes) -> Void) -> some ChartContent {
        ModifiedMarks(content: self, change: change)
    }

    /// Draws the marks in a colour or a gradient. A gradient spreads over the whole plot.
    public func foregroundStyle(_ style: some ShapeStyle) -> some ChartContent {
        let erased = AnyShapeStyle(style)
        return modified { ($0.style, $0.styleKey) = (erased, nil) }
    }

    /// Gives each category a colour of its own and a place in the legend, or shades the marks by a number.
    public func foregroundStyle(by value: PlottableValue<some Plottable>) -> some ChartContent {
        let key: Datum = value.bin.start
        return modified { ($0.style, $0.styleKey) = (nil, key) }
    }

    /// Lets what is behind the marks show. At 0 they are not drawn.
    public func opacity(_ opacity: Double) -> some ChartContent {
        modified { $0.opacity *= opacity.clamped(to: 0...1) }
    }

    /// Draws the mask's marks in place of these, in the style of these. That is how a gradient is given to a line.
    public func mask(@ChartContentBuilder content: () -> some ChartContent) -> some ChartContent {
        MaskedMarks(content: self, mask: content())
    }

    /// Sets the bars of one category side by side, in groups, where they would otherwise be stacked.
    public func position(
        by value: PlottableValue<some Plottable>, axis: Axis? = nil, span: MarkDimension = .automatic
    )
        -> some ChartContent
    {
        let key: Datum = value.bin.start
        return modified { $0.group = key }
    }

    /// Dashes lines and rules if the style has a dash. A width of 0 hides them.
    public func lineStyle(_ style: StrokeStyle) -> some ChartContent {
        modified { ($0.stroke, $0.strokeKey) = (style, nil) }
    }

    /// Gives each category a line of its own. All but the first are dashed.
    public func lineStyle(by value: PlottableValue<some Plottable>) -> some ChartContent {
        let key: Datum = value.bin.start
        return modified { ($0.stroke, $0.strokeKey) = (nil, key) }
    }

    /// Sets the way from each point of a line or an area to the next.
    public func interpolationMethod(_ method: InterpolationMethod) -> some ChartContent {
        modified { $0.interpolation = method }
    }

    /// Shows points, or the points of a line, as this symbol.
    public func symbol(_ symbol: some ChartSymbolShape) -> some ChartContent {
        let character: Character = symbol._character
        return modified { ($0.symbol, $0.symbolKey) = (character, nil) }
    }

    /// Shows points, or the points of a line, as dots. A cell has no room for a view.
    public func symbol(@ViewBuilder symbol: () -> some View) -> some ChartContent {
        self.symbol(BasicChartSymbolShape.circle)
    }

    /// Gives each category a symbol of its own.
    public func symbol(by value: PlottableValue<some Plottable>) -> some ChartContent {
        let key: Datum = value.bin.start
        return modified { ($0.symbol, $0.symbolKey) = (nil, key) }
    }

    /// Hides the symbols if their area is 0. Any other fills one cell.
    public func symbolSize(_ area: CGFloat) -> some ChartContent { modified { $0.symbolSize = Double(area) } }

    /// Hides the symbols if their area is 0. Any other fills one cell.
    public func symbolSize(_ size: CGSize) -> some ChartContent { symbolSize(size.width * size.height) }

    /// Draws the marks over those of their kind with a lower index. Lines and points are always over bars and areas.
    public func zIndex(_ value: Double) -> some ChartContent {
        modified { $0.zIndex = value.isNaN ? 0 : value }
    }
}

/// The way from one point of a line or an area to the next.
public struct InterpolationMethod: Hashable, Sendable, CustomStringConvertible {
    /// The method's name, as it is written in code.
    public let description: String

    /// A straight line.
    public static let linear: InterpolationMethod = InterpolationMethod(description: "linear")
    /// A smooth curve that never overshoots its points.
    public static let monotone: InterpolationMethod = InterpolationMethod(description: "monotone")
    /// Drawn as `monotone`.
    public static let catmullRom: InterpolationMethod = InterpolationMethod(description: "catmullRom")
    /// Drawn as `monotone`.
    public static let cardinal: InterpolationMethod = InterpolationMethod(description: "cardinal")
    /// A step, at the first of the two points.
    public static let stepStart: InterpolationMethod = InterpolationMethod(description: "stepStart")
    /// A step, halfway.
    public static let stepCenter: InterpolationMethod = InterpolationMethod(description: "stepCenter")
    /// A step, at the second of the two points.
    public static let stepEnd: InterpolationMethod = InterpolationMethod(description: "stepEnd")

    /// Drawn as `monotone`.
    public static func catmullRom(alpha: CGFloat) -> InterpolationMethod { .catmullRom }

    /// Drawn as `monotone`.
    public static func cardinal(tension: CGFloat) -> InterpolationMethod { .cardinal }

    /// How far along the way the step is, if there is one.
    var step: Double? { self == .stepStart ? 0 : self == .stepCenter ? 0.5 : self == .stepEnd ? 1 : nil }
}
