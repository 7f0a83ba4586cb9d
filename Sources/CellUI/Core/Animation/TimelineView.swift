/// A view that is made again at each date of a schedule. Between dates it costs nothing.
public struct TimelineView<Schedule: TimelineSchedule, Content: View>: View, PrimitiveView {
    /// What the content is made from.
    public typealias Context = TimelineViewDefaultContext

    private let schedule: Schedule
    private let content: (Context) -> Content

    /// Creates a view that follows `schedule`.
    public init(_ schedule: Schedule, @ViewBuilder content: @escaping (TimelineViewDefaultContext) -> Content)
    {
        self.schedule = schedule
        self.content = content
    }

    static func subviewCount(_ query: _SubviewCountQuery) -> Int? { Content._subviewCount(query) }

    func makeNode(in parent: Node) -> TimelineNode<Schedule, Content> { TimelineNode(self, parent: parent) }

    func update(_ node: TimelineNode<Schedule, Content>) {
        node.timeline = self
        node.evaluate()
    }

    /// The latest date of the schedule that has come, or else its first; and the one after that.
    fileprivate func dates(around now: Date) -> (current: Date, next: Date?) {
        // Dates lose a little in the trip through the window's clock, and must not arrive just too early.
        let due: Date = now + 1e-4
        var current: Date?
        for date in schedule.entries(from: due, mode: .normal).prefix(100_000) {
            if let current, date > due { return (current, date) }
            current = date
        }
        return (current ?? now, nil)
    }

    fileprivate func content(at date: Date) -> some View {
        ClosureView(input: Context(date: date), makeBody: content)
    }
}

/// What a `TimelineView`'s content is made from.
public struct TimelineViewDefaultContext: Sendable {
    /// The date of the schedule that is being shown.
    public let date: Date
}

final class TimelineNode<Schedule: TimelineSchedule, Content: View>: Node {
    fileprivate var timeline: TimelineView<Schedule, Content>

    init(_ timeline: TimelineView<Schedule, Content>, parent: Node) {
        self.timeline = timeline
        super.init(parent: parent)
    }

    override var name: String { "TimelineView" }

    override func evaluate() {
        let clock: WindowClock = host.animator.clock
        let now: Date = clock.date()
        let (current, next): (Date, Date?) = timeline.dates(around: now)
        setContent(timeline.content(at: current))
        guard let next else { return host.animator.cancelWaking(self) }
        host.animator.wake(self, at: clock.now() + next.timeIntervalSince(now) - 5e-5)
    }

    override func advanceAnimation(to time: TimeInterval) -> Bool {
        setNeedsEvaluation()
        return false
    }
}
