import TestSupport
import Testing

@MainActor struct ListTests {
    private func list(_ model: ScrollModel) -> TestScreen {
        TestScreen.scrolling(10, 4, model) { bindable in
            List(model.items, id: \.self, selection: bindable.selection) { model.row($0) }
        }
    }

    @Test func `keys and clicks move the selection, which stays in view`() {
        let model = ScrollModel(0..<100)
        let screen = list(model)
        let steps: [(KeyEquivalent, selected: Int, top: Int)] = [
            (.downArrow, 0, 0), (.downArrow, 1, 0), (.pageDown, 5, 4), (.upArrow, 4, 4), (.upArrow, 3, 3),
            (.end, 99, 96), (.downArrow, 99, 96), (.pageUp, 95, 92), (.home, 0, 0),
        ]
        for (key, selected, top) in steps {
            screen.press(key)
            #expect(model.selection == selected)
            #expect(screen.lines == numberedRows(top..<top + 4))
            #expect(screen.highlightedLines == ["row \(selected)"])
        }
        screen.click(x: 9, y: 2)
        #expect(model.selection == 2)
    }

    @Test func `a key costs the same with a million rows as with a thousand`() {
        struct Counted: RandomAccessCollection {
            let indices: Range<Int>
            let onRead: () -> Void
            var startIndex: Int { indices.lowerBound }
            var endIndex: Int { indices.upperBound }
            subscript(index: Int) -> Int {
                onRead()
                return index
            }
        }
        let costs = [1000, 1_000_000].map { count in
            let model = ScrollModel()
            var reads = 0
            let screen = TestScreen.scrolling(12, 10, model) { bindable in
                Text("at \(model.selection ?? 0)")
                List(Counted(indices: 0..<count) { reads += 1 }, id: \.self, selection: bindable.selection) {
                    model.row($0)
                }
            }
            screen.press(.end)
            screen.press(.upArrow, times: 20)
            return [reads, model.rowsBuilt, screen.statistics.placements]
        }
        #expect(costs[0] == costs[1])
    }

    @Test func `moving the selection runs no row and paints two`() {
        let model = ScrollModel(0..<100_000, selection: 0)
        let screen = TestScreen(width: 20, height: 30) {
            List(model.items, id: \.self, selection: Bindable(model).selection) { model.row($0) }
        }
        model.rowsBuilt = 0
        screen.press(.downArrow)
        #expect(model.rowsBuilt == 0)
        #expect(screen.statistics.rowsPainted == 2)
        screen.press(.downArrow, times: 29)
        #expect(model.rowsBuilt == 1)
    }

    @Test func `the selection and the position survive a refresh, a sort and a filter`() {
        let model = ScrollModel(0..<100, selection: 40)
        let screen = list(model)
        #expect(screen.lines == numberedRows(37...40))
        model.items = Array(-5..<120)
        screen.update()
        #expect(screen.lines == numberedRows(37...40))
        for items in [Array((0..<100).reversed()), Array(stride(from: 0, to: 100, by: 10))] {
            model.items = items
            screen.update()
            #expect(screen.highlightedLines == ["row 40"])
        }
        screen.press(.downArrow)
        #expect(model.selection == 50)
        model.items = [1, 2]
        screen.update()
        #expect(screen.lines == ["row 1", "row 2", "", ""])
        #expect(screen.highlightedLines == [] && model.selection == 50)
    }

    @Test func `a list at its top stays there when rows come before`() {
        let model = ScrollModel(5..<50)
        let screen = list(model)
        model.items = Array(0..<50)
        screen.update()
        #expect(screen.lines == numberedRows(0..<4))
    }

    @Test func `a selected row that wraps is wholly visible`() {
        let screen = TestScreen.scrolling(6, 5) { bindable in
            List(10..<30, selection: bindable.selection) { Text("row \($0) end \($0)") }
        }
        for number in 10..<30 {
            screen.press(.downArrow)
            #expect(screen.highlightedLines == ["row \(number)", "end \(number)"])
        }
    }

    @Test func `keys read through a row that is taller than the list`() {
        let model = ScrollModel()
        let screen = TestScreen.scrolling(10, 3, model) { bindable in
            List(0..<3, selection: bindable.selection) {
                Text($0 == 0 ? numberedRows(0..<7).joined(separator: "\n") : "next")
            }
        }
        screen.press(.pageDown)
        #expect(screen.lines == numberedRows(3..<6))
        screen.press(.downArrow)
        #expect(screen.lines == numberedRows(4..<7) && model.selection == 0)
        screen.press(.downArrow)
        #expect(model.selection == 1)
    }

    @Test func `Shift extends a set, and Control and Space toggle one row`() {
        let model = ScrollModel()
        let screen = TestScreen.scrolling(10, 5, model) { bindable in
            List(0..<2000, selection: bindable.selections) { model.row($0) }
        }
        screen.press(.downArrow)
        screen.press(.downArrow, modifiers: .shift)
        screen.press(.downArrow, modifiers: .control)
        screen.press(.downArrow, modifiers: .control)
        #expect(screen.cell(x: 0, y: 3).isUnderlined)
        screen.press(.space)
        #expect(screen.highlightedLines == numberedRows([0, 1, 3]))
        screen.press(.end, modifiers: .shift)
        #expect(model.selections == Set(3..<2000))
        #expect(model.rowsBuilt < 30)
    }

    @Test func `Return and a double click activate a row`() {
        var opened: [Int] = []
        let screen = TestScreen.scrolling(10, 4) { bindable in
            List(0..<9, selection: bindable.selection) { Text("row \($0)") }
                .onRowActivation(of: Int.self) { opened.append($0) }
        }
        screen.press(.return)
        screen.press(.downArrow)
        screen.press(.return)
        screen.click(x: 1, y: 2)
        #expect(opened == [0])
        screen.click(x: 1, y: 2)
        #expect(opened == [0, 2])
    }

    @Test func `headers, footers and disabled rows are passed over, and tags beat ids`() {
        let model = ScrollModel()
        let screen = TestScreen.scrolling(10, 3, model) { bindable in
            List(selection: bindable.selection) {
                ForEach(1..<3) { group in
                    Section {
                        ForEach(0..<2) {
                            Text("row \(group)\($0)").tag(group * 10 + $0).selectionDisabled(
                                group == 2 && $0 == 0)
                        }
                    } header: {
                        Text("head")
                    } footer: {
                        Text("foot")
                    }
                }
            }
        }
        #expect(screen.cell(x: 0, y: 0).isBold && !screen.cell(x: 0, y: 1).isBold)
        let visited = [.downArrow, .downArrow, .downArrow, .upArrow, .upArrow].map { (key: KeyEquivalent) in
            screen.press(key)
            return model.selection
        }
        #expect(visited == [10, 11, 21, 11, 10])
        #expect(screen.lines == ["head", "row 10", "row 11"])
        model.selection = 21
        screen.update()
        #expect(screen.highlightedLines == ["row 21"])
    }

    @Test func `a binding that refuses keeps its highlight`() {
        let screen = TestScreen.scrolling(10, 3) { _ in
            List(0..<9, id: \.self, selection: .constant(1)) { Text("row \($0)") }
        }
        screen.press(.downArrow)
        #expect(screen.highlightedLines == ["row 1"])
    }

    @Test func `arrows move the focus among rows of buttons`() {
        var pressed: Int?
        let screen = TestScreen.scrolling(10, 3) { _ in
            List(0..<50) { number in Button("\(number)") { pressed = number } }
        }
        screen.press(.downArrow, times: 7)
        screen.press(.upArrow)
        screen.press(.return)
        #expect(pressed == 6)
    }

    @Test func `an outline opens and closes by keys and clicks`() {
        struct Item: Identifiable {
            let id: Int
            var children: [Item]?
        }
        let tree = [
            Item(id: 1, children: [Item(id: 11, children: [Item(id: 111)]), Item(id: 12)]), Item(id: 2),
        ]
        let model = ScrollModel(selection: 1)
        let screen = TestScreen.scrolling(10, 5, model) { bindable in
            List(tree, children: \.children, selection: bindable.selection) { Text("\($0.id)") }
        }
        for key in [.rightArrow, .downArrow, .space, .downArrow] as [KeyEquivalent] { screen.press(key) }
        #expect(screen.lines == ["▾ 1", "  ▾ 11", "      111", "    12", "  2"])
        screen.press(.leftArrow, times: 2)
        #expect(screen.highlightedLines == ["  ▸ 11"])
        screen.click(x: 0, y: 0)
        #expect(screen.lines == ["▸ 1", "  2", "", "", ""])
    }

    @Test func `a section flattens into any container`() {
        let screen = TestScreen.scrolling(10, 1) { _ in
            HStack {
                Section("a") { Text("b") }
                Section {
                    Text("c")
                } footer: {
                    Text("d")
                }
            }
        }
        #expect(screen.lines == ["a b c d"])
    }

    @Test func `a list with nothing selected shows that it has the focus`() {
        let screen = TestScreen(width: 8, height: 4) {
            List(selection: .constant(Int?.none)) { Section("Head") { ForEach(0..<2) { Text("\($0)") } } }
            Button("OK") {}
        }
        #expect((0..<3).map { screen.cell(x: 0, y: $0).isUnderlined } == [false, true, false])
        screen.press(.tab)
        #expect(!screen.cell(x: 0, y: 1).isUnderlined)
    }

    @Test func `a resize keeps a visible selection in view, and leaves one that was scrolled away`() {
        let screen = TestScreen.scrolling(10, 6, ScrollModel(0..<50, selection: 5)) { model in
            List(model.wrappedValue.items, id: \.self, selection: model.selection) { Text("row \($0)") }
        }
        screen.resize(width: 10, height: 3)
        #expect(screen.lines == numberedRows(3..<6))
        screen.scroll(x: 0, y: 0, down: 2)
        screen.resize(width: 10, height: 2)
        #expect(screen.lines == numberedRows(9..<11))
    }
}
