/// One run of an animation, as progress against time.
enum TimingCurve: Hashable, Sendable {
    case linear(TimeInterval)
    /// The two control points' coordinates.
    case bezier(x: SIMD2<Double>, y: SIMD2<Double>, TimeInterval)
    /// The velocity at the start is in whole changes a second.
    case spring(period: TimeInterval, damping: Double, velocity: Double = 0)

    /// For a spring, the time until it is within a thousandth of its end, which no screen can show.
    var duration: TimeInterval {
        switch self {
        case .linear(let duration), .bezier(_, _, let duration):
            return duration
        case .spring(let period, let damping, _):
            let ratio: Double = TimingCurve.clampedDamping(damping)
            let slowestDecay: Double = ratio < 1 ? ratio : ratio - (ratio * ratio - 1).squareRoot()
            return period / (2 * .pi) * 9.3 / slowestDecay
        }
    }

    func value(at time: TimeInterval) -> Double {
        switch self {
        case .linear(let duration): time / duration
        case .bezier(let x, let y, let duration):
            TimingCurve.bezier(y, at: TimingCurve.solve(x, for: time / duration))
        case .spring(let period, let damping, let velocity):
            1
                - TimingCurve.displacement(
                    at: 2 * .pi * time / period, damping: TimingCurve.clampedDamping(damping),
                    push: velocity * period / (2 * .pi))
        }
    }

    /// A damping ratio with which a spring comes to rest.
    private static func clampedDamping(_ damping: Double) -> Double {
        damping > 0.02 ? min(damping, 50) : 0.02
    }

    /// Where a damped oscillator pushed off from 1 is, with time in radians of its undamped swing.
    private static func displacement(at time: Double, damping: Double, push: Double) -> Double {
        let root: Double = abs(1 - damping * damping).squareRoot()
        if root < 1e-4 { return exp(-time) * (1 + (1 - push) * time) }
        if damping < 1 {
            return exp(-damping * time) * (cos(root * time) + (damping - push) / root * sin(root * time))
        }
        let (slow, fast): (Double, Double) = (damping - root, damping + root)
        return ((fast - push) * exp(-slow * time) - (slow - push) * exp(-fast * time)) / (2 * root)
    }

    private static func bezier(_ controls: SIMD2<Double>, at step: Double) -> Double {
        let rest: Double = 1 - step
        return 3 * rest * step * (rest * controls.x + step * controls.y) + step * step * step
    }

    private static func solve(_ controls: SIMD2<Double>, for value: Double) -> Double {
        var (low, high): (Double, Double) = (0, 1)
        for _ in 0..<24 {
            let middle: Double = (low + high) / 2
            if bezier(controls, at: middle) < value { low = middle } else { high = middle }
        }
        return low
    }
}
