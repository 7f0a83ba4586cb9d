enum DatePart {
    case year, month, day, hour, minute

    var digits: Int { self == .year ? 4 : 2 }

    /// What comes before the part, unless it is the first.
    var separator: String { self == .hour ? " " : self == .minute ? ":" : "-" }

    var component: Calendar.Component {
        switch self {
        case .year: .year
        case .month: .month
        case .day: .day
        case .hour: .hour
        case .minute: .minute
        }
    }
}

/// Reads and changes the parts of a bound date, and keeps it in its range.
struct DateEditor {
    private let binding: Binding<Date>
    let range: ClosedRange<Date>
    let calendar: Calendar

    init(date: Binding<Date>, range: ClosedRange<Date>, calendar: Calendar, timeZone: TimeZone) {
        var zoned: Calendar = calendar
        zoned.timeZone = timeZone
        // Beyond these, a calendar's arithmetic is not defined.
        (binding, self.range, self.calendar) = (
            date, range.clamped(to: .distantPast ... .distantFuture), zoned
        )
    }

    var date: Date {
        get { clamped(binding.wrappedValue) }
        nonmutating set { binding.wrappedValue = clamped(newValue) }
    }

    func value(of part: DatePart) -> Int { calendar.component(part.component, from: date) }

    func text(of part: DatePart) -> String { String(format: "%0\(part.digits)d", value(of: part)) }

    /// Moves through time, so that the day after the 31st is the 1st of the next month.
    func advance(_ part: DatePart, by count: Int) {
        if let moved = calendar.date(byAdding: part.component, value: count, to: date) { date = moved }
    }

    /// As `advance`, but a time stays on its day, since a picker of times does not show the day.
    func step(_ part: DatePart, by count: Int) {
        guard part == .hour || part == .minute else { return advance(part, by: count) }
        if let moved = calendar.date(
            byAdding: part.component, value: count, to: date, wrappingComponents: true)
        {
            date = moved
        }
    }

    /// Sets a part to the nearest value that it can have. The day gives way to a shorter month.
    func set(_ part: DatePart, to wanted: Int) {
        let limits: Range<Int> =
            switch part {
            case .year: 1..<10_000
            case .month: calendar.range(of: .month, in: .year, for: date) ?? 1..<13
            case .day: calendar.range(of: .day, in: .month, for: date) ?? 1..<29
            case .hour: 0..<24
            case .minute: 0..<60
            }
        let target: Int = min(max(wanted, limits.lowerBound), limits.upperBound - 1)
        guard part == .hour else { return advance(part, by: target - value(of: part)) }
        // On the day that the clocks change, a number of hours later is not that many higher.
        let (minute, second): (Int, Int) = (value(of: .minute), calendar.component(.second, from: date))
        if let moved = calendar.date(bySettingHour: target, minute: minute, second: second, of: date) {
            date = moved
        }
    }

    private func clamped(_ date: Date) -> Date {
        date.timeIntervalSinceReferenceDate.isNaN
            ? range.lowerBound : min(max(date, range.lowerBound), range.upperBound)
    }
}
