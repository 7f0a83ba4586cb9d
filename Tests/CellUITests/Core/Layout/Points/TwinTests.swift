import TestSupport
import Testing

/// A scaled view whose numbers are whole multiples of the scale is laid out as its twin in cells is.
@MainActor struct TwinTests {
    private struct Row: Identifiable {
        let id: Int
        var parts: [Row]?
    }

    @Observable final class Setting {
        var scale = PointScale.cells
    }

    private func frames(_ screen: TestScreen) -> [String: CGRect] {
        TwinView.paths(depth: 3).reduce(into: [:]) { $0[$1] = screen.frame(of: $1) }
    }

    @Test(arguments: [PointScale.iOS, PointScale(width: 10, height: 3)])
    func `random trees have the frames and the picture of their twins`(scale: PointScale) {
        for seed in 0..<300 {
            let plain = TestScreen(width: 40, height: 14) { TwinView(seed: seed, depth: 3, scale: .cells) }
            let scaled = TestScreen(width: 40, height: 14) {
                TwinView(seed: seed, depth: 3, scale: scale).pointScale(scale)
            }
            let isTwin = frames(scaled) == frames(plain) && scaled.lines == plain.lines
            #expect(isTwin, "seed \(seed)\n\(plain.viewTree)\n\(scaled.viewTree)")
        }
    }

    @Test func `a tree whose scale changes looks as if it had that scale from the start`() {
        struct Root: View {
            let setting: Setting
            let seed: Int

            var body: some View { TwinView(seed: seed, depth: 3, scale: .cells).pointScale(setting.scale) }
        }
        for seed in 0..<100 {
            let setting = Setting()
            let changed = TestScreen(width: 40, height: 14) { Root(setting: setting, seed: seed) }
            // What a lazy container estimates, and where it is scrolled to, depend on what it has shown.
            for scale in [PointScale(width: 0.5, height: 1), .cells] where !changed.viewTree.contains("Lazy")
            {
                setting.scale = scale
                changed.update()
                let fresh = TestScreen(width: 40, height: 14) { Root(setting: setting, seed: seed) }
                let isSame = changed.lines == fresh.lines
                #expect(isSame, "seed \(seed)\n\(changed.viewTree)\n\(fresh.viewTree)")
            }
        }
    }

    @Test func `a lazy grid follows a change of scale`() {
        struct Root: View {
            let setting: Setting
            let grid = LazyVGrid(columns: [GridItem(.adaptive(minimum: 16))]) {
                ForEach(0..<2) { Text("\($0)") }
            }

            var body: some View { grid.pointScale(setting.scale) }
        }
        let setting = Setting()
        let screen = TestScreen(width: 5, height: 2) { Root(setting: setting) }
        #expect(screen.lines == ["  0", "  1"])
        setting.scale = .iOS
        screen.update()
        #expect(screen.lines == ["0  1", ""])
    }

    @Test func `controls look the same under any scale`() {
        var page: some View {
            TabView {
                Tab("Form") {
                    NavigationStack {
                        Form {
                            Menu("Sort") {
                                Button("Name") {}
                                Toggle("Reversed", isOn: .constant(true))
                                Menu("More") { Button("Size") {} }
                            }
                            DisclosureGroup("Details", isExpanded: .constant(true)) { Text("Inside") }
                            Stepper("Count", value: .constant(1))
                            Slider(value: .constant(0.5))
                            Picker("Size", selection: .constant(0)) { ForEach(0..<2) { Text("\($0)") } }
                            TextField("Name", text: .constant("Ann"))
                            GroupBox("Box") { ProgressView(value: 0.3) }
                            NavigationLink("Next") { Text("Next") }
                            OutlineGroup([Row(id: 1, parts: [Row(id: 2)])], children: \.parts) {
                                Text("\($0.id)")
                            }
                        }
                        .navigationTitle("Title")
                        .toolbar { Button("Add") {} }
                    }
                }
                Tab("Other") { Text("Other") }
            }
        }
        let plain = TestScreen(width: 50, height: 24) { page }
        let scaled = TestScreen(width: 50, height: 24) { page.pointScale(.iOS) }
        for key in Array(repeating: [KeyEquivalent.tab, .return, .escape], count: 6).joined() {
            for screen in [plain, scaled] { screen.press(key) }
            #expect(scaled.lines == plain.lines)
        }
    }

    @Test func `a table's widths are in points, and its default widths in cells`() {
        func table(cell: CGFloat) -> some View {
            Table([Row(id: 1)]) {
                TableColumn("Fixed") { Text("\($0.id)") }.width(8 * cell)
                TableColumn("A long title") { Text("\($0.id)") }.width(max: 14 * cell)
                TableColumn("Rest") { Text("\($0.id)") }
            }
        }
        for width in [24, 50] {
            let plain = TestScreen(width: width, height: 2) { table(cell: 1) }
            #expect(
                TestScreen(width: width, height: 2) { table(cell: 8).pointScale(.iOS) }.lines == plain.lines)
        }
    }
}
