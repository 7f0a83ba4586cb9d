import TestSupport
import Testing

@MainActor struct SteadyScrollingTests {
    private func rows(_ name: String, count: Int, extra: @escaping (Int) -> Int) -> some View {
        ForEach(0..<count) { row in
            Text((0...extra(row)).map { "\(name)\(row).\($0)" }.joined(separator: "\n"))
        }
    }

    @Test func `from the end, Up passes every line of lazy stacks in a list, one at a time`() {
        let extra = { (row: Int) in row * 8 % 11 < 3 ? 2 : 0 }
        let screen = TestScreen.scrolling(12, 8) { _ in
            List(["a", "b", "c"], id: \.self) { name in
                LazyVStack(alignment: .leading) { rows(name, count: 30, extra: extra) }
            }
        }
        let all = ["a", "b", "c"].flatMap { name in
            (0..<30).flatMap { row in (0...extra(row)).map { "\(name)\(row).\($0)" } }
        }
        screen.press(.end)
        let tops = all.dropLast(7).map { _ in
            defer { screen.press(.upArrow) }
            return screen.lines[0]
        }
        #expect(tops == all.dropLast(7).reversed())
    }

    @Test func `long lazy stacks side by side do not move each other, and both get back to the top`() {
        let screen = TestScreen.scrolling(24, 8) { _ in
            ScrollView {
                HStack(alignment: .top) {
                    LazyVStack { rows("a", count: 1100) { $0 < 8 ? 0 : 2 } }
                    LazyVStack { rows("b", count: 3000) { _ in 0 } }
                }
            }
        }
        func top(_ name: Character) -> Int? {
            screen.lines[0].split(separator: " ").first { $0.first == name }.flatMap {
                Int($0.dropFirst().prefix { $0 != "." })
            }
        }
        for step in 1...40 {
            screen.press(.downArrow)
            #expect(top("b") == step)
        }
        screen.press(.end)
        screen.press(.pageUp, times: 400)
        #expect(top("a") == 0 && top("b") == 0)
        #expect(screen.issues.isEmpty)
    }

    @Test func `the indicator forgets the heights that the rows had before`() {
        let model = ScrollModel()
        func makeScreen() -> TestScreen {
            TestScreen(width: 6, height: 10) {
                Recomputed {
                    let extra = model.items.count
                    ScrollView { LazyVStack { rows("", count: 8) { _ in extra } } }
                }
            }
        }
        let screen = makeScreen()
        model.items = [1, 2, 3, 4]
        screen.update()
        #expect(screen.lines == makeScreen().lines)
    }

    @Test func `dragging the indicator scrolls, and selects nothing`() {
        @Bindable var model = ScrollModel()
        let screen = TestScreen(width: 10, height: 11) {
            List(0..<111, selection: $model.selection) { Text("row \($0)") }
        }
        screen.drag(from: (9, 0), to: (3, 5))
        #expect(screen.lines[0] == "row 50")
        screen.drag(from: (9, 5), to: (9, 40))
        #expect(screen.lines[0] == "row 100")
        screen.drag(from: (9, 10), to: (9, -3))
        #expect(screen.lines[1] == "row 1")
        #expect(model.selection == nil)
    }

    @Test func `the horizontal indicator can be dragged, and takes no click from the row under it`() {
        let model = ScrollModel()
        let screen = TestScreen(width: 10, height: 1) {
            ScrollView(.horizontal) {
                HStack(spacing: 0) {
                    Text("ab").onTapGesture { model.selection = 1 }
                    Text("cdefghijklmnopqrst")
                }
            }
        }
        screen.click(x: 0, y: 0)
        screen.drag(from: (3, 0), to: (9, 0))
        #expect(model.selection == 1 && screen.lines == ["klmnopqrst"])
    }

    @Test func `a trailing margin gives the indicator a column of its own`() {
        TestScreen(width: 8, height: 4) {
            ScrollView { ForEach(0..<3) { _ in Text("text").frame(maxWidth: .infinity).border() } }
                .contentMargins(.trailing, 1)
        }
        .expect(
            """
            ┌────────┐
            │┌─────┐┃│
            ││text │┃│
            │└─────┘ │
            │┌─────┐ │
            └────────┘
            """)
    }

    @Test func `a divider in a quote takes no rows from the paragraph below it`() {
        TestScreen.scrolling(12, 6) { _ in
            ScrollView {
                HStack(alignment: .top) {
                    Text("●")
                    VStack(alignment: .leading) {
                        HStack {
                            Divider()
                            Text("quote")
                        }
                        Text("one two three four five six seven")
                    }
                }
            }
        }
        .expect(
            """
            ┌────────────┐
            │● │ quote   │
            │  one two   │
            │  three four│
            │  five six  │
            │  seven     │
            │            │
            └────────────┘
            """)
    }
}
