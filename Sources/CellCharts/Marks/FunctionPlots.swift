import CellUI

/// The graph of a function, or a parametric curve, as a line.
public struct LinePlot: ChartContent {
    /// A plot is not made of other content.
    public typealias Body = Never

    private let curve: SampledCurve

    /// Plots y as a function of x: over `domain`, or else the chart's, or else from -10 to 10.
    public init(
        x: String, y: String, domain: ClosedRange<Double>? = nil,
        function: @escaping @Sendable (Double) -> Double
    ) {
        curve = SampledCurve(domain: domain, isArea: false) { ($0, nil, function($0)) }
    }

    /// Plots x and y as functions of t.
    public init(
        x: String, y: String, t: String, domain: ClosedRange<Double>,
        function: @escaping @Sendable (Double) -> (x: Double, y: Double)
    ) {
        curve = SampledCurve(domain: domain, isArea: false) {
            let point: (x: Double, y: Double) = function($0)
            return (point.x, nil, point.y)
        }
    }

    /// For the engine.
    public func _collect(into marks: inout _MarkCollector) { curve.collect(into: &marks) }
}

/// The area under a function, or between two.
public struct AreaPlot: ChartContent {
    /// A plot is not made of other content.
    public typealias Body = Never

    private let curve: SampledCurve

    /// Fills from zero to a function of x: over `domain`, or else the chart's, or else from -10 to 10.
    public init(
        x: String, y: String, domain: ClosedRange<Double>? = nil,
        function: @escaping @Sendable (Double) -> Double
    ) {
        curve = SampledCurve(domain: domain, isArea: true) { ($0, 0, function($0)) }
    }

    /// Fills between two functions of x.
    public init(
        x: String, yStart: String, yEnd: String, domain: ClosedRange<Double>? = nil,
        function: @escaping @Sendable (Double) -> (yStart: Double, yEnd: Double)
    ) {
        curve = SampledCurve(domain: domain, isArea: true) {
            let ends: (yStart: Double, yEnd: Double) = function($0)
            return ($0, ends.yStart, ends.yEnd)
        }
    }

    /// For the engine.
    public func _collect(into marks: inout _MarkCollector) { curve.collect(into: &marks) }
}

private struct SampledCurve {
    /// Two for each column of a wide window.
    private static var sampleCount: Int { 500 }

    let domain: ClosedRange<Double>?
    let isArea: Bool
    let point: (Double) -> (x: Double, start: Double?, end: Double)

    func collect(into marks: inout MarkCollector) {
        let range: ClosedRange<Double> = domain ?? marks.x.fixedRange ?? -10...10
        let series: Datum = .category("curve \(marks.series.count)")
        for index in 0...SampledCurve.sampleCount {
            let fraction: Double = Double(index) / Double(SampledCurve.sampleCount)
            let (x, start, end) = point(range.lowerBound * (1 - fraction) + range.upperBound * fraction)
            let y = Bin(start: .number(end))
            marks.addToSeries(
                MarkGeometry(
                    x: .at(Bin(start: .number(x)), .automatic),
                    y: start.map { .between(Bin(start: .number($0)), y) } ?? .at(y, .automatic),
                    series: series),
                isArea: isArea)
        }
    }
}
