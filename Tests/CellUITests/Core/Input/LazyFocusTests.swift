import TestSupport
import Testing

/// The focus and the selection land where they were sent, built or not.
@MainActor struct LazyFocusTests {
    enum Field: Hashable {
        case title(Int)
        case opaque(String)
    }

    struct Editor: View {
        let model: ScrollModel
        let field: (Int) -> Field
        var isNested = false
        @FocusState private var focus: Field?

        var body: some View {
            List {
                if isNested {
                    ForEach(0..<3) { rows(from: $0 * 100_000).stackedLazily }
                } else {
                    rows(from: 0)
                }
            }
            .onChange(of: model.selection) { focus = model.selection.map(field) }
        }

        private func rows(from start: Int) -> some View {
            ForEach(model.items, id: \.self) { id in
                let _ = model.rowsBuilt += 1
                TextField("row \(start + id)", text: .constant("")).focused($focus, equals: field(start + id))
            }
        }
    }

    private func send(_ id: Int, on screen: TestScreen, _ model: ScrollModel) -> String? {
        model.selection = id
        screen.update()
        return screen.cursor == nil ? nil : screen.focusedElement?.label
    }

    @Test func `the focus goes to a distant row by its id, and builds few others`() {
        let model = ScrollModel(0..<50_000)
        let screen = TestScreen(width: 20, height: 4) { Editor(model: model, field: Field.title) }
        #expect(send(30_000, on: screen, model) == "row 30000")
        #expect(model.rowsBuilt < 50)
    }

    @Test func `the focus goes to a row that is added in the same change, even the first`() {
        let model = ScrollModel()
        let screen = TestScreen(width: 20, height: 2) { Editor(model: model) { .opaque("\($0)") } }
        for id in 0..<6 {
            model.items.append(id)
            #expect(send(id, on: screen, model) == "row \(id)")
        }
    }

    @Test(arguments: [false, true]) func `the focus finds a row by building those on the way`(isNested: Bool)
    {
        let model = ScrollModel(0..<60)
        let screen = TestScreen(width: 20, height: 4) {
            Editor(model: model, field: { .opaque("\($0)") }, isNested: isNested)
        }
        for id in isNested ? [100_040, 7, 200_030] : [40, 7] {
            #expect(send(id, on: screen, model) == "row \(id)")
        }
        let before = screen.lines
        _ = send(77, on: screen, model)
        #expect(screen.lines == before && screen.cursor != nil)
    }

    @Test func `the default focus can be in a row that is not built`() {
        struct Form: View {
            @FocusState private var focus: Int?

            var body: some View {
                List(0..<99) { TextField("row \($0)", text: .constant("")).focused($focus, equals: $0) }
                    .defaultFocus($focus, 50)
            }
        }
        let screen = TestScreen(width: 20, height: 4) { Form() }
        #expect(screen.focusedElement?.label == "row 50" && screen.cursor != nil)
    }

    private func underlined(_ screen: TestScreen) -> [String] {
        screen.lines.indices.filter { screen.cell(x: 0, y: $0).isUnderlined }.map { screen.lines[$0] }
    }

    @Test(arguments: [false, true])
    func `when the selected row is removed the cursor stays beside the gap`(clearsSelection: Bool) {
        for (removed, key, expected) in [
            (5, KeyEquivalent.downArrow, 6), (5, .upArrow, 4), (7, .downArrow, 6),
        ] {
            let model = ScrollModel(0..<8, selection: removed)
            let screen = TestScreen.scrolling(12, 8, model) {
                List(model.items, id: \.self, selection: $0.selection, rowContent: model.row)
            }
            model.items.removeAll { $0 == removed || $0 == 1 }
            if clearsSelection { model.selection = nil }
            screen.update()
            #expect(underlined(screen) == ["row 6"])
            screen.press(key)
            #expect(model.selection == expected)
        }
    }

    @Test func `when the selected row is folded away the cursor is on its branch`() {
        let tree = (1...2).map {
            RowStateTests.Item(id: $0, children: [.init(id: $0 * 10), .init(id: $0 * 11)])
        }
        let model = ScrollModel()
        let screen = TestScreen.scrolling(12, 5, model) {
            List(tree, children: \.children, selection: $0.selection) { Text("\($0.id)") }
        }
        screen.click(x: 0, y: 0)
        screen.click("11")
        screen.click(x: 0, y: 0)
        #expect(underlined(screen) + screen.highlightedLines == ["▸ 1"])
    }

    @Test func `a table follows its selection when the user sorts, and not when a live value does`() {
        struct Job: Identifiable {
            let id: Int
            let load: Int
        }
        struct Jobs: View {
            @Bindable var model: ScrollModel
            @State private var order = [KeyPathComparator(\Job.load)]

            var body: some View {
                let jobs = model.items.enumerated().map { Job(id: $1, load: $0) }
                Table(jobs.sorted(using: order), selection: $model.selection, sortOrder: $order) {
                    TableColumn("Load", value: \.load) { Text("job \($0.id)") }
                }
                .scrollIndicators(.hidden)
            }
        }
        let model = ScrollModel(0..<50, selection: 1)
        let screen = TestScreen(width: 12, height: 4) { Jobs(model: model) }
        screen.press("!")
        #expect(screen.highlightedLines == ["job 1"])
        screen.press("!")
        screen.press(.home)
        model.items.reverse()
        screen.update()
        #expect(screen.lines[1] == "job 49")
    }

    @Test func `a list does not chase a selected row that leaves its neighbours by itself`() {
        let model = ScrollModel(0..<50, selection: 1)
        let screen = TestScreen.scrolling(12, 4, model) {
            List(model.items, id: \.self, selection: $0.selection, rowContent: model.row)
        }
        model.items.append(model.items.remove(at: 1))
        screen.update()
        #expect(screen.lines == numberedRows([0, 2, 3, 4]))
    }
}

extension View {
    fileprivate var stackedLazily: some View { LazyVStack { self } }
}
