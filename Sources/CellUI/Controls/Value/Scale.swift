/// The values along a track. It gives an answer for any numbers, even NaN and infinite ones.
struct Scale {
    private let minimum: Double
    private let maximum: Double

    /// The distance between the values that can be chosen, or nil if all can.
    private let step: Double?

    init<Value: BinaryFloatingPoint>(_ bounds: ClosedRange<Value>, step: Double? = nil) {
        (minimum, maximum) = (Double(bounds.lowerBound), Double(bounds.upperBound))
        self.step = step.flatMap { $0.isFinite && $0 != 0 ? abs($0) : nil }
    }

    /// Half of the range, which unlike the whole cannot overflow.
    private var halfSpan: Double { maximum / 2 - minimum / 2 }

    /// How many steps the range holds, if it has steps that can be counted.
    private var stepCount: Double? {
        step.map { halfSpan / $0 * 2 }.flatMap { $0 < 1e15 ? $0 : nil }
    }

    /// How far along `value` lies, from 0 to 1.
    func fraction(of value: Double) -> Double { ((value / 2 - minimum / 2) / halfSpan).clampedFraction }

    /// The value that can be chosen nearest to a fraction of the way along, unless the range is empty or endless.
    func value(at fraction: Double) -> Double? {
        guard halfSpan > 0, halfSpan.isFinite else { return nil }
        var share: Double = fraction.clampedFraction
        var value: Double = minimum * (1 - share) + maximum * share
        if let stepCount, let step {
            share = min((share * stepCount).rounded(), (stepCount + Scale.slack).rounded(.down))
            // Counting from zero, where that lies on the same grid, keeps -0.3 plus three tenths from missing it.
            let first: Double = (minimum / step).tidied
            value =
                first == first.rounded() && first.isFinite ? (first + share) * step : minimum + share * step
        }
        return min(max(value.tidied, minimum), maximum)
    }

    /// The next mark above or below `value`. A range with no step has twenty, and a leap is a tenth of the range.
    func value(after value: Double, up: Bool, isLeap: Bool) -> Double? {
        let marks: Double = stepCount ?? 20
        let stride: Double = isLeap ? max((marks / 10).rounded(), 1) : 1
        let position: Double = fraction(of: value) * marks
        let next: Double =
            up
            ? (position + Scale.slack).rounded(.down) + stride
            : (position - Scale.slack).rounded(.up) - stride
        return self.value(at: next / marks)
    }

    /// The part of a step by which a value may miss a mark and still be on it.
    private static var slack: Double { 1e-3 }
}
