/// The dates at which a `TimelineView` changes.
public protocol TimelineSchedule {
    /// How often dates are wanted.
    typealias Mode = TimelineScheduleMode

    /// A sequence of dates.
    associatedtype Entries: Sequence<Date>

    /// The dates in rising order, starting with the last one at or before `startDate`.
    func entries(from startDate: Date, mode: Mode) -> Entries
}

/// How often a schedule's dates are wanted. A terminal always asks for `normal`.
public enum TimelineScheduleMode: Sendable {
    /// As the schedule has them, or seldom.
    case normal, lowFrequency
}

/// Dates at regular intervals.
public struct PeriodicTimelineSchedule: TimelineSchedule, Sendable {
    private let start: Date
    private let interval: TimeInterval

    /// Creates a schedule. An interval shorter than a frame is taken as one frame.
    public init(from startDate: Date, by interval: TimeInterval) {
        start = startDate
        self.interval = interval > Animator.frameInterval ? min(interval, 1e12) : Animator.frameInterval
    }

    /// The dates from the last one at or before `startDate`.
    public func entries(from startDate: Date, mode: Mode) -> some Sequence<Date> {
        let steps: Double = max((startDate.timeIntervalSince(start) / interval).rounded(.down), 0)
        return sequence(first: start + steps * interval) { [interval] in $0 + interval }
    }
}

/// A date for every frame.
public struct AnimationTimelineSchedule: TimelineSchedule, Sendable {
    private let interval: TimeInterval
    private let isPaused: Bool

    /// Creates a schedule that can be slowed or stopped.
    public init(minimumInterval: Double? = nil, paused: Bool = false) {
        interval = minimumInterval ?? 0
        isPaused = paused
    }

    /// The dates from `startDate` on, or only that one while paused.
    public func entries(from startDate: Date, mode: Mode) -> some Sequence<Date> {
        PeriodicTimelineSchedule(from: startDate, by: interval).entries(from: startDate, mode: mode).prefix(
            isPaused ? 1 : .max)
    }
}

/// A list of dates.
public struct ExplicitTimelineSchedule<Entries: Sequence<Date>>: TimelineSchedule {
    private let dates: Entries

    /// Creates a schedule from dates in rising order.
    public init(_ dates: Entries) {
        self.dates = dates
    }

    /// The dates.
    public func entries(from startDate: Date, mode: Mode) -> Entries { dates }
}

extension TimelineSchedule where Self == PeriodicTimelineSchedule {
    /// Dates at regular intervals.
    public static func periodic(from startDate: Date, by interval: TimeInterval) -> Self {
        Self(from: startDate, by: interval)
    }

    /// The start of every minute.
    public static var everyMinute: Self { periodic(from: Date(timeIntervalSinceReferenceDate: 0), by: 60) }
}

extension TimelineSchedule where Self == AnimationTimelineSchedule {
    /// A date for every frame.
    public static var animation: Self { Self() }

    /// A date for every frame, or less often, or none while paused.
    public static func animation(minimumInterval: Double? = nil, paused: Bool = false) -> Self {
        Self(minimumInterval: minimumInterval, paused: paused)
    }
}

extension TimelineSchedule {
    /// A list of dates, in rising order.
    public static func explicit<Dates>(_ dates: Dates) -> Self where Self == ExplicitTimelineSchedule<Dates> {
        Self(dates)
    }
}
