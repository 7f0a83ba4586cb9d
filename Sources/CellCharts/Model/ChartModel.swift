import CellUI

/// A chart's marks, stacked and ready to be drawn at any size.
final class ChartModel {
    let options: ChartOptions
    let palette: Palette
    /// The size of a cell in the app's points, and how many times as tall as wide it looks.
    let pointScale: PointScale
    let rowHeight: Double
    private(set) var data: MarkCollector

    /// For each axis, the least distance between two bars that stand on single values of it.
    private(set) var barPitch: [Axis: Double] = [:]

    /// The latest picture, which is kept because drawing takes time in proportion to the data.
    var raster: (geometry: PlotGeometry.Key, cells: Raster)?

    @MainActor init(_ content: some ChartContent, options: ChartOptions, environment: ChartEnvironment) {
        var data = MarkCollector(options)
        content._collect(into: &data)
        (self.options, pointScale, rowHeight) = (options, environment.pointScale, environment.rowHeight)
        palette = Palette(keys: data.keys, options: options, environment: environment)
        self.data = data
        stackBars()
        stackAreas()
        measure()
    }

    /// The annotations, each with the mark or sector that it belongs to. More than this would not be legible.
    lazy var annotations: [(annotation: Annotation, owner: Int, isOnSector: Bool)] = {
        let onMarks = data.marks.enumerated().flatMap { index, mark in
            mark.attributes.annotations.map { given in
                var annotation: Annotation = given
                if given.position == .automatic, mark.kind == .bar, mark.axis == .horizontal {
                    annotation.position = .trailing
                }
                return (annotation, index, false)
            }
        }
        let onSectors = data.sectors.enumerated().flatMap { index, sector in
            sector.attributes.annotations.map { ($0, index, true) }
        }
        return Array((onMarks + onSectors).prefix(1_000))
    }()

    /// The places along an axis at which there is data, in order.
    func stops(along axis: Axis) -> [Double] {
        if let known = knownStops[axis] { return known }
        var places: [Double] = data.marks.compactMap { $0.kind == .rule ? nil : $0[axis].span?.center }
        for series in data.series { places += series.axis == axis ? series.ends : series.places }
        knownStops[axis] = places.filter(\.isFinite).sorted()
        return knownStops[axis] ?? []
    }

    private var knownStops: [Axis: [Double]] = [:]

    // MARK: Stacking

    private func stackBars() {
        var stacks = Stacks()
        var stacked: [(index: Int, place: Stacks.Place, span: Span)] = []
        for (index, mark) in data.marks.enumerated() {
            guard let method = mark.stacking, case .at(let value, _) = mark[mark.axis],
                data[mark.axis].kind == .number
            else { continue }
            let place = Stacks.Place(
                position: mark[mark.axis.other].span?.center ?? 0, group: mark.attributes.group)
            stacked.append(
                (
                    index, place,
                    method == .unstacked ? Span(0, value.center) : stacks.add(value.center, at: place)
                ))
        }
        for (index, place, span) in stacked {
            let axis: Axis = data.marks[index].axis
            data.marks[index][axis] = .between(
                stacks.adjusted(span, at: place, by: data.marks[index].stacking))
            data[axis].hasBaseline = true
        }
    }

    private func stackAreas() {
        let rising: [Int] = data.series.indices.filter { data.series[$0].stacking != nil }
        for index in rising { data[data.series[index].axis].hasBaseline = true }
        let stacked: [Int] = rising.filter { data.series[$0].stacking != .unstacked }
        guard stacked.count > 1 || stacked.contains(where: { data.series[$0].stacking != .standard }) else {
            return
        }
        var stacks = Stacks()
        let spans: [[Span]] = stacked.map { index in
            zip(data.series[index].places, data.series[index].ends).map {
                stacks.add($1, at: Stacks.Place(position: $0))
            }
        }
        for (index, spans) in zip(stacked, spans) {
            let series: Series = data.series[index]
            let adjusted: [Span] = zip(spans, series.places).map {
                stacks.adjusted($0, at: Stacks.Place(position: $1), by: series.stacking)
            }
            (data.series[index].starts, data.series[index].ends) = (adjusted.map(\.low), adjusted.map(\.high))
        }
    }

    // MARK: Extents

    private func measure() {
        for axis in Axis.allCases {
            var dimension: Dimension = data[axis]
            let places: [Double] = data.marks.compactMap { mark in
                guard mark.kind == .bar || mark.kind == .rectangle, case .at(let span, _) = mark[axis] else {
                    return nil
                }
                return span.low == span.high && span.low.isFinite ? span.low : nil
            }
            let distinct: [Double] = Set(places).sorted()
            if let first = distinct.first, let last = distinct.last {
                let pitch: Double = zip(distinct.dropFirst(), distinct).map(-).min() ?? 1
                barPitch[axis] = pitch
                dimension.include(first - pitch / 2)
                dimension.include(last + pitch / 2)
            }
            for mark in data.marks {
                guard let span = mark[axis].span else { continue }
                dimension.include(span.low)
                dimension.include(span.high)
            }
            for series in data.series {
                for value in series.axis == axis ? series.ends : series.places { dimension.include(value) }
                for value in series.axis == axis ? series.starts : [] { dimension.include(value) }
            }
            // A line through the middles of days covers the first and the last in full.
            if let extent = dimension.extent, let width = dimension.binWidth,
                data.marks.allSatisfy({ $0.kind == .rule })
            {
                dimension.include(extent.low - width / 2)
                dimension.include(extent.high + width / 2)
            }
            data[axis] = dimension
        }
    }
}

/// The running totals of stacked marks, above and below zero.
private struct Stacks {
    struct Place: Hashable {
        let position: Double
        var group: Datum?
    }

    private var totals: [Place: Span] = [:]

    /// An infinite value reaches the edge of the plot, and adds nothing to the total.
    mutating func add(_ value: Double, at place: Place) -> Span {
        guard !value.isNaN, !place.position.isNaN else { return Span(.nan, .nan) }
        var total: Span = totals[place] ?? Span(0, 0)
        let start: Double = value < 0 ? total.low : total.high
        if (start + value).isFinite, value < 0 { total.low += value }
        if (start + value).isFinite, value > 0 { total.high += value }
        totals[place] = total
        return Span(start, start + value)
    }

    func adjusted(_ span: Span, at place: Place, by method: MarkStackingMethod?) -> Span {
        guard let total = totals[place], total.high > total.low else { return span }
        if method == .center { return Span(span.low - total.center, span.high - total.center) }
        guard method == .normalized else { return span }
        return Span(span.low / (total.high - total.low) * 100, span.high / (total.high - total.low) * 100)
    }
}
