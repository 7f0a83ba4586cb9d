import CellUI

/// A bar, rectangle, rule or point.
struct Mark {
    enum Kind {
        case bar, rectangle, rule, point
    }

    enum Extent {
        case at(Span, MarkDimension)
        case between(Span)
        case screen(CGFloat?, CGFloat?)

        var span: Span? {
            switch self {
            case .at(let span, _), .between(let span): span
            case .screen: nil
            }
        }
    }

    let kind: Kind
    var x: Extent
    var y: Extent
    /// The way that a bar or a rule runs.
    let axis: Axis
    let stacking: MarkStackingMethod?
    var attributes: MarkAttributes

    subscript(axis: Axis) -> Extent {
        get { axis == .horizontal ? x : y }
        set { if axis == .horizontal { x = newValue } else { y = newValue } }
    }
}

/// A line or an area, as arrays of numbers.
struct Series {
    let isArea: Bool
    /// The axis of `ends`. The other has the `places`.
    let axis: Axis
    let stacking: MarkStackingMethod?
    let attributes: MarkAttributes
    var places: [Double] = []
    var ends: [Double] = []
    /// The near edge of an area.
    var starts: [Double] = []
}

struct Sector {
    /// Its share of the running total.
    let span: Span
    let inner: MarkDimension
    let outer: MarkDimension
    let attributes: MarkAttributes
}

typealias MarkCollector = _MarkCollector

/// For the engine: gathers a chart's marks.
public struct _MarkCollector {
    private struct SeriesKey: Hashable {
        let isArea: Bool
        let name: Datum?
        let style: Datum?
        let stroke: Datum?
        let symbol: Datum?
    }

    var attributes: MarkAttributes = MarkAttributes()
    var x: Dimension
    var y: Dimension
    var marks: [Mark] = []
    var series: [Series] = []
    private(set) var sectors: [Sector] = []
    private(set) var keys: MarkKeys = MarkKeys()
    private var seriesNumbers: [SeriesKey: Int] = [:]
    private var latest: (key: SeriesKey, number: Int)?

    init(_ options: ChartOptions) { (x, y) = (Dimension(options.x.scale), Dimension(options.y.scale)) }

    subscript(axis: Axis) -> Dimension {
        get { axis == .horizontal ? x : y }
        _modify { if axis == .horizontal { yield &x } else { yield &y } }
    }

    mutating func add(_ kind: Mark.Kind, _ geometry: MarkGeometry) {
        let (across, up): (Mark.Extent, Mark.Extent) = (x.extent(of: geometry.x), y.extent(of: geometry.y))
        guard across.span?.isNaN != true, up.span?.isNaN != true else { return }
        let axis: Axis
        switch (across, up) {
        case (.between, _): axis = .horizontal
        case (_, .between): axis = .vertical
        case (.screen, _): axis = kind == .bar ? .vertical : .horizontal
        case (_, .screen): axis = kind == .bar ? .horizontal : .vertical
        case (.at(let xSpan, _), .at(let ySpan, _)):
            let isLevel: Bool =
                x.kind == .number && xSpan.low == xSpan.high && (y.kind != .number || ySpan.low < ySpan.high)
            axis = isLevel ? .horizontal : .vertical
        }
        keys.note(attributes)
        marks.append(
            Mark(
                kind: kind, x: across, y: up, axis: axis, stacking: geometry.stacking, attributes: attributes)
        )
    }

    mutating func addToSeries(_ geometry: MarkGeometry, isArea: Bool) {
        let (across, up): (Mark.Extent, Mark.Extent) = (x.extent(of: geometry.x), y.extent(of: geometry.y))
        let key = SeriesKey(
            isArea: isArea, name: geometry.series, style: attributes.styleKey, stroke: attributes.strokeKey,
            symbol: attributes.symbolKey)
        if latest?.key != key {
            if seriesNumbers[key] == nil {
                let isSideways: Bool =
                    if case .between = across { true } else { y.kind == .category && x.kind == .number }
                seriesNumbers[key] = series.count
                series.append(
                    Series(
                        isArea: isArea, axis: isSideways ? .horizontal : .vertical,
                        stacking: geometry.stacking,
                        attributes: attributes))
                keys.note(attributes)
            }
            latest = seriesNumbers[key].map { (key, $0) }
        }
        guard let number = latest?.number else { return }
        let (place, value) = series[number].axis == .vertical ? (across, up) : (up, across)
        series[number].places.append(place.span?.center ?? .nan)
        if case .between(let span) = value {
            series[number].starts.append(span.low)
            series[number].ends.append(span.high)
        } else {
            if isArea { series[number].starts.append(0) }
            series[number].ends.append(value.span?.center ?? .nan)
        }
        guard !attributes.annotations.isEmpty else { return }
        // An unseen point carries the annotation.
        var carrier: MarkAttributes = attributes
        carrier.symbolSize = 0
        marks.append(
            Mark(kind: .point, x: across, y: up, axis: .vertical, stacking: nil, attributes: carrier))
    }

    mutating func addSector(amount: Double, inner: MarkDimension, outer: MarkDimension) {
        keys.note(attributes)
        let start: Double = sectors.last?.span.high ?? 0
        guard amount > 0, (start + amount).isFinite else { return }
        sectors.append(
            Sector(span: Span(start, start + amount), inner: inner, outer: outer, attributes: attributes))
    }
}

extension Dimension {
    fileprivate mutating func extent(of given: MarkGeometry.Extent) -> Mark.Extent {
        switch given {
        case .at(let bin, let size): .at(span(of: bin), size)
        case .between(let start, let end): .between(Span(edge(of: start), edge(of: end)))
        case .screen(let start, let end): .screen(start, end)
        }
    }

    private mutating func edge(of bin: Bin) -> Double {
        let span: Span = span(of: Bin(start: bin.start))
        return span.center
    }
}

/// The values that marks are told apart by, each in the order in which they were first met.
struct MarkKeys {
    struct List {
        private(set) var values: [Datum] = []
        private(set) var positions: [Datum: Int] = [:]

        mutating func note(_ value: Datum?) {
            guard let value, positions[value] == nil, value.magnitude?.isNaN != true else { return }
            positions[value] = values.count
            values.append(value)
        }
    }

    private(set) var styles: List = List()
    private(set) var symbols: List = List()
    private(set) var strokes: List = List()
    private(set) var groups: List = List()

    mutating func note(_ attributes: MarkAttributes) {
        styles.note(attributes.styleKey)
        symbols.note(attributes.symbolKey)
        strokes.note(attributes.strokeKey)
        groups.note(attributes.group)
    }
}

extension Axis {
    var other: Axis { self == .horizontal ? .vertical : .horizontal }
}
