/// An angle, in radians or degrees.
public struct Angle: Hashable, Comparable, Sendable {
    /// The angle in radians.
    public var radians: Double

    /// The angle in degrees.
    public var degrees: Double {
        get { radians * (180 / .pi) }
        set { radians = newValue * (.pi / 180) }
    }

    /// Creates an angle of zero.
    public init() {
        radians = 0
    }

    /// Creates an angle from radians.
    public init(radians: Double) {
        self.radians = radians
    }

    /// Creates an angle from degrees.
    public init(degrees: Double) {
        radians = degrees * (.pi / 180)
    }

    /// No turn.
    public static var zero: Angle { Angle() }

    /// An angle in radians.
    public static func radians(_ radians: Double) -> Angle { Angle(radians: radians) }
    /// An angle in degrees.
    public static func degrees(_ degrees: Double) -> Angle { Angle(degrees: degrees) }

    /// Orders angles by their radians.
    public static func < (left: Angle, right: Angle) -> Bool { left.radians < right.radians }
}

extension Angle {
    /// The sum of two angles.
    public static func + (left: Angle, right: Angle) -> Angle { radians(left.radians + right.radians) }

    /// The difference of two angles.
    public static func - (left: Angle, right: Angle) -> Angle { radians(left.radians - right.radians) }

    /// The same turn in the other direction.
    public static prefix func - (angle: Angle) -> Angle { radians(-angle.radians) }

    /// A multiple of an angle.
    public static func * (angle: Angle, factor: Double) -> Angle { radians(angle.radians * factor) }

    /// A share of an angle.
    public static func / (angle: Angle, divisor: Double) -> Angle { radians(angle.radians / divisor) }

    /// Adds an angle.
    public static func += (left: inout Angle, right: Angle) { left = left + right }

    /// Subtracts an angle.
    public static func -= (left: inout Angle, right: Angle) { left = left - right }

    /// Multiplies an angle.
    public static func *= (angle: inout Angle, factor: Double) { angle = angle * factor }

    /// Divides an angle.
    public static func /= (angle: inout Angle, divisor: Double) { angle = angle / divisor }
}
