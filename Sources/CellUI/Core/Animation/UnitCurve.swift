/// How progress from 0 to 1 follows time from 0 to 1.
public struct UnitCurve: Hashable, Sendable {
    private let start: UnitPoint
    private let end: UnitPoint

    /// A cubic Bézier curve from (0, 0) to (1, 1).
    public static func bezier(startControlPoint: UnitPoint, endControlPoint: UnitPoint) -> UnitCurve {
        UnitCurve(start: startControlPoint, end: endControlPoint)
    }

    /// A steady pace.
    public static var linear: UnitCurve { UnitCurve(start: .topLeading, end: .bottomTrailing) }
    /// A slow start.
    public static var easeIn: UnitCurve { UnitCurve(start: UnitPoint(x: 0.42, y: 0), end: .bottomTrailing) }
    /// A slow end.
    public static var easeOut: UnitCurve { UnitCurve(start: .topLeading, end: UnitPoint(x: 0.58, y: 1)) }
    /// A slow start and end.
    public static var easeInOut: UnitCurve { UnitCurve(start: easeIn.start, end: easeOut.end) }
    /// A slow start, along a quarter of a circle.
    public static var circularEaseIn: UnitCurve {
        UnitCurve(start: UnitPoint(x: 0.552, y: 0), end: UnitPoint(x: 1, y: 0.448))
    }
    /// A slow end, along a quarter of a circle.
    public static var circularEaseOut: UnitCurve { circularEaseIn.inverse }
    /// A very slow start and end.
    public static var circularEaseInOut: UnitCurve {
        UnitCurve(start: UnitPoint(x: 0.85, y: 0), end: UnitPoint(x: 0.15, y: 1))
    }

    /// The curve with time and progress swapped.
    public var inverse: UnitCurve {
        UnitCurve(start: UnitPoint(x: start.y, y: start.x), end: UnitPoint(x: end.y, y: end.x))
    }

    /// The progress at a time.
    public func value(at progress: Double) -> Double {
        progress >= 1 ? 1 : timing(duration: 1).value(at: progress.clampedFraction)
    }

    func timing(duration: TimeInterval) -> TimingCurve {
        .bezier(x: SIMD2(start.x, end.x), y: SIMD2(start.y, end.y), duration)
    }
}

extension Animation {
    /// An animation that follows a curve.
    public static func timingCurve(_ curve: UnitCurve, duration: TimeInterval) -> Animation {
        Animation(curve: curve.timing(duration: duration))
    }
}
