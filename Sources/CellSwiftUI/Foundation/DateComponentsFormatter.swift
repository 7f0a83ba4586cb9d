#if !canImport(Darwin)
/// Writes a length of time as "1:05:09" or "1 hour, 5 minutes". Foundation has it on Apple's systems only.
///
/// It counts in weeks, days, hours, minutes and seconds, and leaves out what is smaller than the last unit.
public final class DateComponentsFormatter {
    /// How the units are written.
    public enum UnitsStyle: Sendable {
        /// "1:05", "1h 5m", "1 hr, 5 min" (two ways) and "1 hour, 5 minutes" (two ways).
        case positional, abbreviated, short, brief, full, spellOut
    }

    /// What becomes of units that are zero.
    public struct ZeroFormattingBehavior: OptionSet, Sendable {
        /// One bit for each behaviour.
        public let rawValue: UInt

        /// Creates a set from its bits.
        public init(rawValue: UInt) {
            self.rawValue = rawValue
        }

        /// They are left out, except after the first number of a clock.
        public static var `default`: Self { [] }
        /// The same as `default`.
        public static var dropLeading: Self { [] }
        /// The same as `default`.
        public static var dropAll: Self { [] }
        /// They all show, and every number of a clock has two digits.
        public static var pad: Self { Self(rawValue: 1) }
    }

    private typealias Part = (unit: Duration.UnitsFormatStyle.Unit, count: Int, seconds: Int)

    /// The units to use. With none, it is days down to seconds.
    public var allowedUnits: NSCalendar.Unit = []
    /// How the units are written.
    public var unitsStyle: UnitsStyle = .positional
    /// What becomes of units that are zero.
    public var zeroFormattingBehavior: ZeroFormattingBehavior = .default
    /// The most units to show, or 0 for no limit.
    public var maximumUnitCount: Int = 0

    /// Creates a formatter.
    public init() {}

    /// Writes the time between two dates.
    public func string(from start: Date, to end: Date) -> String? {
        string(from: end.timeIntervalSince(start))
    }

    /// Writes a number of seconds. It is nil if that is not finite, or if no unit is one that this can count in.
    public func string(from interval: TimeInterval) -> String? {
        guard let total = Int(exactly: abs(interval).rounded(.down)), let smallest = parts(of: total).last
        else { return nil }
        let pads: Bool = zeroFormattingBehavior.contains(.pad)
        let kept: [Part] = Array(
            parts(of: total).drop { !pads && $0.count == 0 }.prefix(
                maximumUnitCount > 0 ? maximumUnitCount : .max))
        let shown: [Part] = kept.isEmpty ? [smallest] : kept
        let sign: String = interval <= -1 ? "-" : ""
        guard unitsStyle != .positional else {
            let numbers = shown.enumerated().map {
                String(format: pads || $0 > 0 ? "%02ld" : "%ld", $1.count)
            }
            return sign + numbers.joined(separator: ":")
        }
        let width: Duration.UnitsFormatStyle.UnitWidth =
            unitsStyle == .abbreviated
            ? .narrow : unitsStyle == .short || unitsStyle == .brief ? .abbreviated : .wide
        let whole = Duration.seconds(shown.reduce(0) { $0 + $1.count * $1.seconds })
        return sign
            + whole.formatted(
                .units(
                    allowed: Set(shown.map(\.unit)), width: width,
                    zeroValueUnits: pads ? .show(length: 1) : .hide))
    }

    private func parts(of total: Int) -> [Part] {
        let allowed: NSCalendar.Unit = allowedUnits.isEmpty ? [.day, .hour, .minute, .second] : allowedUnits
        let units: [(flag: NSCalendar.Unit, unit: Duration.UnitsFormatStyle.Unit, seconds: Int)] = [
            (.weekOfMonth, .weeks, 604_800), (.day, .days, 86_400), (.hour, .hours, 3600),
            (.minute, .minutes, 60), (.second, .seconds, 1),
        ]
        var rest: Int = total
        return units.filter { allowed.contains($0.flag) }.map { _, unit, seconds in
            defer { rest %= seconds }
            return (unit, rest / seconds, seconds)
        }
    }
}
#endif
