import CellUI

/// A value for a mark. Its label says what it is to those who read the code, and is not shown.
public struct PlottableValue<Value: Plottable> {
    let bin: Bin

    /// One value.
    public static func value(_ label: some StringProtocol, _ value: Value) -> PlottableValue {
        PlottableValue(bin: Bin(start: value.datum))
    }

    /// A range of values, such as a histogram's bin.
    public static func value(_ label: some StringProtocol, _ range: Range<Value>) -> PlottableValue
    where Value: Comparable {
        PlottableValue(bin: Bin(start: range.lowerBound.datum, end: range.upperBound.datum.magnitude))
    }

    /// The whole hour, day, month or other unit that a date falls in.
    public static func value(
        _ label: some StringProtocol, _ date: Date, unit: Calendar.Component, calendar: Calendar? = nil
    ) -> PlottableValue where Value == Date {
        PlottableValue(bin: Bin(date, unit: unit, calendar: calendar))
    }

    /// One value.
    @_disfavoredOverload
    public static func value(_ label: LocalizedStringKey, _ value: Value) -> PlottableValue {
        PlottableValue(bin: Bin(start: value.datum))
    }

    /// A range of values, such as a histogram's bin.
    @_disfavoredOverload
    public static func value(_ label: LocalizedStringKey, _ range: Range<Value>) -> PlottableValue
    where Value: Comparable {
        PlottableValue(bin: Bin(start: range.lowerBound.datum, end: range.upperBound.datum.magnitude))
    }

    /// The whole hour, day, month or other unit that a date falls in.
    @_disfavoredOverload
    public static func value(
        _ label: LocalizedStringKey, _ date: Date, unit: Calendar.Component, calendar: Calendar? = nil
    ) -> PlottableValue where Value == Date {
        PlottableValue(bin: Bin(date, unit: unit, calendar: calendar))
    }

    /// One value.
    public static func value(_ label: Text, _ value: Value) -> PlottableValue {
        PlottableValue(bin: Bin(start: value.datum))
    }

    /// A range of values, such as a histogram's bin.
    public static func value(_ label: Text, _ range: Range<Value>) -> PlottableValue where Value: Comparable {
        PlottableValue(bin: Bin(start: range.lowerBound.datum, end: range.upperBound.datum.magnitude))
    }

    /// The whole hour, day, month or other unit that a date falls in.
    public static func value(_ label: Text, _ date: Date, unit: Calendar.Component, calendar: Calendar? = nil)
        -> PlottableValue where Value == Date
    {
        PlottableValue(bin: Bin(date, unit: unit, calendar: calendar))
    }
}

/// A value, or the range that starts with it.
struct Bin {
    var start: Datum
    var end: Double?
}

extension Bin {
    init(_ date: Date, unit: Calendar.Component, calendar: Calendar?) {
        let isInRange: Bool = abs(date.timeIntervalSinceReferenceDate) < DateTicks.limit
        let interval: DateInterval? =
            isInRange ? (calendar ?? .current).dateInterval(of: unit, for: date) : nil
        self.init(start: .date(interval?.start ?? date), end: interval?.end.timeIntervalSinceReferenceDate)
    }
}
