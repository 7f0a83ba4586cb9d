/// Where a window gets the time.
@MainActor package struct WindowClock {
    /// Seconds from any fixed moment. It never goes back.
    package let now: () -> TimeInterval
    package let date: () -> Date

    package static var system: WindowClock {
        WindowClock(now: { TimeInterval(DispatchTime.now().uptimeNanoseconds) / 1e9 }, date: Date.init)
    }

    package init(now: @escaping () -> TimeInterval, date: @escaping () -> Date) {
        self.now = now
        self.date = date
    }
}
