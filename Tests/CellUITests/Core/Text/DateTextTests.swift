import TestSupport
import Testing

@MainActor struct DateTextTests {
    /// Shows texts that are made from the screen's own starting time.
    private func show(@ViewBuilder _ content: @escaping (Date) -> some View) -> TestScreen {
        let screen = TestScreen(width: 24, height: 3) { Starting(content: content) }
        screen.advance(by: .seconds(1))
        return screen
    }

    private struct Starting<Content: View>: View {
        let content: (Date) -> Content
        @State private var start: Date?
        @State private var mounted = Date()

        var body: some View {
            if let start {
                content(start)
            } else {
                TimelineView(.animation) { context in
                    Text("").onChange(of: context.date) {
                        if context.date > mounted + 0.9 { start = context.date - 0.01 }
                    }
                }
            }
        }
    }

    @Test func `a timer counts by itself, also inside a literal`() {
        let screen = show { now in
            Text(now, style: .timer)
            Text("ends in \(now + 3601, style: .timer)").bold()
        }
        #expect(screen.elements.map(\.label) == ["0:00", "ends in 1:00:01"])
        screen.advance(by: .milliseconds(2500))
        #expect(screen.elements.map(\.label) == ["0:02", "ends in 59:59"])
        #expect(screen.statistics.bodies == 0)
    }

    @Test func `an interval's clock waits for its start and stops at its end or its pause`() {
        let screen = show { now in
            Text(timerInterval: now + 5...now + 15)
            Text(timerInterval: now...now + 7200, pauseTime: now + 3700, countsDown: false, showsHours: false)
        }
        var seen: [[String]] = []
        for seconds in [3, 3, 9000] {
            screen.advance(by: .seconds(seconds))
            seen.append(screen.elements.map(\.label))
        }
        #expect(seen == [["0:10", "0:03"], ["0:09", "0:06"], ["0:00", "61:40"]])
        #expect(!screen.isAnimating)
    }

    @Test func `relative and offset dates are in words, and no date traps`() {
        let screen = show { now in
            Text(now - 8610, style: .relative)
            Text(now + 3 * 86_400 + 100, style: .offset)
            Text(Date(timeIntervalSince1970: .nan), style: .timer)
                + Text(Date(timeIntervalSince1970: .infinity), style: .timer)
        }
        let digits = { screen.elements.prefix(2).map { $0.label.filter { $0.isNumber || $0 == "-" } } }
        #expect(digits() == ["223", "-3"])
        screen.advance(by: .seconds(30))
        #expect(digits() == ["224", "-3"])
    }
}
