import CellTesting

/// Times the engine alone, with no terminal. An argument picks the jobs whose names contain it.
@main @MainActor enum Scaling {
    static func main() {
        reportGrowth()
        print()
        reportScreens()
    }

    private static func reportScreens() {
        print("| Screen | A step | Time |\n|---|---|---|")
        let model: Model = Model()
        time("A dashboard of 96 rows with progress bars | changes every row", Dashboard(model: model)) {
            model.tick += 1
            $0.update()
        }
        var width: Int = 0
        time("A grid of 100 bordered cards | resizes", Cards()) {
            width = (width + 37) % 81
            $0.resize(width: 120 + width, height: 50)
        }
        time("A table of 100,000 rows | moves down a row", Jobs()) { $0.press(.downArrow) }
        time("The same table | moves down a page", Jobs()) { $0.press(.pageDown) }
        time("A form of 45 controls | types a character", Settings()) { $0.type("x") }
        var notches: Int = 1
        time("A graph of 500 nodes | scrolls a notch", Network()) {
            $0.scroll(x: 5, y: 5, down: notches)
            notches = -notches
        }
    }

    private static func time(_ job: String, _ view: @autoclosure () -> some View, step: (TestScreen) -> Void)
    {
        guard isChosen(job) else { return }
        let screen: TestScreen = TestScreen(width: 200, height: 50) { view() }
        let time: Duration = median(runs: 301) { step(screen) }
        print("| \(job) | " + String(format: "%.2f ms |", time / .milliseconds(1)))
    }

    private static func isChosen(_ job: String) -> Bool {
        CommandLine.arguments.dropFirst().allSatisfy { job.contains($0) }
    }

    private static func reportGrowth() {
        print("| Job | Small | Large | Ratio |\n|---|---|---|---|")
        // First, so that growth cannot hide in memory that another job has freed.
        if isChosen("Memory") { reportMemory() }
        compareLayouts(of: "1,000 and 10,000 labels", 1000) { Labels(count: $0, model: Model()) }
        compareLayouts(of: "10,000 and 100,000 labels", 10_000) { Labels(count: $0, model: Model()) }
        compareLayouts(of: "1,000 and 10,000 labels that wrap", 1000) { Phrases(count: $0) }
        compare("One label changes among 1,000 and 10,000", 1000, 10_000) { count in
            step { model in Labels(count: count, model: model) }
        }
        compare("First frame of a tree of 1,000 and 10,000 nodes", 1000, 10_000) { count in
            firstFrame { Family(count: count) }
        }
        compare("First frame of a chart of 100,000 and 1,000,000 points", 100_000, 1_000_000) { count in
            let wave = Wave(count: count)
            return firstFrame { wave }
        }
        compare("First frame of stacks nested 100 and 200 deep", 100, 200) { depth in
            firstFrame { Nest(depth: depth) }
        }
        compare("First frame of a 100 kB and a 1 MB text", 100_000, 1_000_000) { bytes in
            let text: String = prose(bytes: bytes)
            return firstFrame { ScrollView { Text(text) } }
        }
        compare("A label changes above a 100 kB and a 1 MB text", 100_000, 1_000_000) { bytes in
            let text: String = prose(bytes: bytes)
            return step { model in
                Tick(model: model)
                ScrollView { Text(text) }
            }
        }
        compare("Down in a list of 1,000 and 1,000,000 rows", 1000, 1_000_000) { count in
            let screen: TestScreen = TestScreen(width: 200, height: 50) { Rows(count: count) }
            return median(runs: 301) { screen.press(.downArrow) }
        }
    }

    private static func compareLayouts(of views: String, _ count: Int, content: (Int) -> some View) {
        compare("First frame of \(views)", count, count * 10) { count in
            firstFrame { content(count) }
        }
        compare("Resize with \(views)", count, count * 10) { count in
            let screen: TestScreen = TestScreen(width: 200, height: 50) { content(count) }
            var width: Int = 200
            return median(runs: 61) {
                width += 1
                screen.resize(width: width, height: 50)
            }
        }
    }

    private static func compare(_ job: String, _ small: Int, _ large: Int, time: (Int) -> Duration) {
        guard isChosen(job) else { return }
        // The machine's speed drifts, so the sizes take turns.
        let turns: [[Duration]] = (0..<5).map { _ in [small, large].map(time) }
        let times: [Double] = [0, 1].map { size in median(of: turns.map { $0[size] }) / .milliseconds(1) }
        print(
            "| \(job) | "
                + String(format: "%.3f ms | %.3f ms | %.1f |", times[0], times[1], times[1] / times[0]))
    }

    /// The time for a frame in which the model ticks.
    private static func step(@ViewBuilder _ content: (Model) -> some View) -> Duration {
        let model: Model = Model()
        let screen: TestScreen = TestScreen(width: 200, height: 50) { content(model) }
        return median(runs: 301) {
            model.tick += 1
            screen.update()
        }
    }

    private static func prose(bytes: Int) -> String {
        String(repeating: "some of these words ", count: bytes / 20)
    }

    private static func reportMemory() {
        let model: Model = Model()
        let screen: TestScreen = TestScreen(width: 80, height: 24) { Turnover(model: model) }
        let peaks: [Double] = [1000, 100_000].map { frames in
            while model.tick < frames {
                model.tick += 1
                screen.update()
            }
            return residentMegabytes()
        }
        print(
            "| Memory after 1,000 and 100,000 frames of views coming and going | "
                + String(format: "%.1f MB | %.1f MB | %.1f |", peaks[0], peaks[1], peaks[1] / peaks[0]))
    }

}
