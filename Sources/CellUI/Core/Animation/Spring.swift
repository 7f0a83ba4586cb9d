/// The motion of a mass on a spring.
public struct Spring: Hashable, Sendable {
    /// The period of its swing with no damping, in seconds.
    public let response: Double
    /// Its damping, of which 1 just avoids a bounce.
    public let dampingRatio: Double

    /// Creates a spring from its period and damping.
    public init(response: Double, dampingRatio: Double) {
        self.response = response
        self.dampingRatio = dampingRatio
    }

    /// Creates a spring from its period and a bounce from -1 to 1.
    public init(duration: TimeInterval = 0.5, bounce: Double = 0) {
        self.init(response: duration, dampingRatio: bounce >= 0 ? 1 - bounce : 1 / (1 + bounce))
    }

    /// Creates a spring from its physical constants.
    public init(mass: Double = 1, stiffness: Double, damping: Double, allowOverDamping: Bool = false) {
        let ratio: Double = damping / (2 * (mass * stiffness).squareRoot())
        self.init(
            response: 2 * .pi * (mass / stiffness).squareRoot(),
            dampingRatio: allowOverDamping ? ratio : min(ratio, 1))
    }

    /// A spring with no bounce.
    public static var smooth: Spring { smooth() }
    /// A spring with a little bounce.
    public static var snappy: Spring { snappy() }
    /// A spring with more bounce.
    public static var bouncy: Spring { bouncy() }

    /// A spring with no bounce.
    public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
        Spring(duration: duration, bounce: extraBounce)
    }

    /// A spring with a little bounce.
    public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
        Spring(duration: duration, bounce: 0.15 + extraBounce)
    }

    /// A spring with more bounce.
    public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Spring {
        Spring(duration: duration, bounce: 0.3 + extraBounce)
    }

    /// The same as `response`.
    public var duration: TimeInterval { response }
    /// How much it bounces, from -1 to 1.
    public var bounce: Double { dampingRatio <= 1 ? 1 - dampingRatio : 1 / dampingRatio - 1 }
    /// How long it takes to come to rest.
    public var settlingDuration: TimeInterval { curve().duration }

    /// Where it is after some time, on its way from rest at zero to `target`.
    public func value<Value: VectorArithmetic>(target: Value, time: TimeInterval) -> Value {
        target.scaled(by: curve().value(at: time))
    }

    func curve(velocity: Double = 0) -> TimingCurve {
        .spring(period: response, damping: dampingRatio, velocity: velocity.isFinite ? velocity : 0)
    }
}

extension Animation {
    /// The motion of a spring. `blendDuration` has no effect.
    public static func spring(_ spring: Spring, blendDuration: TimeInterval = 0) -> Animation {
        Animation(curve: spring.curve())
    }

    /// The motion of a spring that starts at a speed, in whole changes a second.
    public static func interpolatingSpring(_ spring: Spring, initialVelocity: Double = 0) -> Animation {
        Animation(curve: spring.curve(velocity: initialVelocity))
    }

    /// A spring from its physical constants, which starts at a speed in whole changes a second.
    public static func interpolatingSpring(
        mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double
    ) -> Animation {
        interpolatingSpring(
            Spring(mass: mass, stiffness: stiffness, damping: damping, allowOverDamping: true),
            initialVelocity: initialVelocity)
    }

    /// A spring of a given period and bounce, which starts at a speed in whole changes a second.
    public static func interpolatingSpring(
        duration: TimeInterval = 0.5, bounce: Double = 0, initialVelocity: Double = 0
    ) -> Animation {
        interpolatingSpring(Spring(duration: duration, bounce: bounce), initialVelocity: initialVelocity)
    }

    /// A spring with no bounce.
    public static var interpolatingSpring: Animation { interpolatingSpring(Spring()) }

    /// A quick spring, for following the mouse.
    @_disfavoredOverload
    public static func interactiveSpring(
        duration: TimeInterval, extraBounce: Double = 0, blendDuration: TimeInterval = 0.25
    ) -> Animation {
        spring(duration: duration, bounce: 0.15 + extraBounce)
    }
}
