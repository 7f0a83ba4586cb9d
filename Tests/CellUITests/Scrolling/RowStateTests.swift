import TestSupport
import Testing

/// A lazy row keeps its state for as long as its id is in the data.
@MainActor struct RowStateTests {
    struct Row: View {
        let id: Int
        let model: ScrollModel
        @State private var isOn = false

        var body: some View {
            let _ = model.rowsBuilt += 1
            Toggle("row \(id)\(model.selection.map { " \($0)" } ?? "")", isOn: $isOn)
        }
    }

    struct Item: Identifiable {
        let id: Int
        var children: [Item]?
    }

    let model = ScrollModel(0..<60)

    private func scrollAwayAndBack(_ screen: TestScreen, meanwhile change: () -> Void = {}) {
        screen.press(.end)
        change()
        screen.update()
        screen.press(.home)
    }

    @Test(arguments: ["list", "stack", "grid", "table", "section", "erased", "nested", "pair"])
    func `a row keeps its state out of view, and loses it with its id`(kind: String) {
        let screen = TestScreen.scrolling(30, 5, model) { _ in
            let rows = ForEach(model.items, id: \.self) { Row(id: $0, model: model) }
            switch kind {
            case "list": List { rows.padding(.leading) }
            case "stack": ScrollView { LazyVStack { rows } }
            case "grid": ScrollView { LazyVGrid(columns: [GridItem(), GridItem()]) { rows } }
            case "table":
                Table(model.items.map { Item(id: $0) }) { TableColumn("") { Row(id: $0.id, model: model) } }
            case "section": List { Section("all") { rows } }
            case "erased": List(model.items, id: \.self) { AnyView(Row(id: $0, model: model)) }
            case "nested": List(0..<3) { _ in LazyVStack { rows } }
            default:
                List(model.items, id: \.self) {
                    Text("-")
                    Row(id: $0, model: model)
                }
            }
        }
        screen.click("row 1")
        screen.click("row 0")
        scrollAwayAndBack(screen) { model.items.swapAt(0, 1) }
        #expect(screen.element("row 0")?.value == "on" && screen.element("row 1")?.value == "on")
        scrollAwayAndBack(screen) { model.items.removeFirst() }
        model.items.insert(1, at: 0)
        screen.update()
        #expect(screen.element("row 0")?.value == "on" && screen.element("row 1")?.value == "off")
    }

    @Test func `a row out of view runs no code, and is up to date when it comes back`() {
        let screen = TestScreen.scrolling(30, 5, model) { _ in
            List(model.items, id: \.self) { Row(id: $0, model: model) }
        }
        screen.scroll(x: 0, y: 1, down: 15)
        model.rowsBuilt = 0
        model.selection = 7
        model.items.append(99)
        screen.update()
        // The five in view, and the first, which has the focus.
        #expect(model.rowsBuilt == 6)
        screen.press(.home)
        #expect(screen.lines[2] == "[ ] row 2 7")
    }

    @Test func `a row with only untouched controls is discarded`() {
        let census = ReleaseTests.Census()
        let screen = TestScreen(width: 30, height: 10) {
            NavigationStack {
                List(0..<1000) { number in
                    HStack {
                        Button("b") {}.task {}
                        NavigationLink("link") { Text("\(number)") }
                        TextField("", text: .constant("text"))
                        DisclosureGroup("more") { Text("inside") }
                    }
                    .environment(ReleaseTests.Tracked(census))
                }
            }
        }
        screen.scroll(x: 0, y: 5, down: 50)
        #expect(census.living.load(ordering: .relaxed) <= 11)
    }

    @Test func `a row keeps its disclosure and its inner scroll position`() {
        let screen = TestScreen.scrolling(12, 4, model) { _ in
            List(0..<60) { number in
                VStack(alignment: .leading) {
                    DisclosureGroup("d\(number)") { Text("in") }
                    ScrollView(.horizontal) { Text("abcdefghijklmnopqrstuvwxyz") }
                }
            }
        }
        screen.scroll(x: 1, y: 3, right: 2)
        screen.click("d0")
        screen.press(.tab, times: 4)
        screen.press(.home)
        let before = screen.lines
        scrollAwayAndBack(screen)
        #expect(screen.lines == before)
        screen.scroll(x: 1, y: 0, down: 1)
        #expect(before[1].contains("in") && screen.lines[1] == "ghijklmnopqr")
    }

    @Test func `a row of an outline keeps its state while it is folded away`() {
        let screen = TestScreen.scrolling(20, 4, model) { _ in
            List([Item(id: -1, children: model.items.prefix(2).map { Item(id: $0) })], children: \.children) {
                Row(id: $0.id, model: model)
            }
        }
        screen.click(x: 0, y: 0)
        screen.click("row 0")
        screen.click("row 1")
        screen.click(x: 0, y: 0)
        #expect(screen.lines[1] == "")
        model.items.removeFirst()
        screen.update()
        model.items.insert(0, at: 0)
        screen.click(x: 0, y: 0)
        #expect(screen.element("row 0")?.value == "off" && screen.element("row 1")?.value == "on")
    }

    @Test func `a row's sheet stays open when new rows push the row out of view, and gives the focus back`() {
        struct Mail: View {
            let id: Int
            @State private var isReplying = false
            @State private var reply = ""

            var body: some View {
                Button("mail \(id)") { isReplying = true }
                    .sheet(isPresented: $isReplying) { TextField("Reply", text: $reply).frame(width: 16) }
            }
        }
        let screen = TestScreen.scrolling(30, 10, model) { _ in List(model.items, id: \.self) { Mail(id: $0) }
        }
        screen.click("mail 9")
        screen.type("my ")
        model.items.insert(contentsOf: 100..<150, at: 0)
        screen.type("draft")
        #expect(screen.focusedElement?.value == "my draft")
        screen.press(.escape)
        #expect(screen.focusedElement?.label == "mail 9")
    }

    @Test func `a removed widget's hosted views keep their state until it is added again`() {
        let (parent, hosting) = (Widget(), HostingWidget { Row(id: 0, model: model) })
        parent.frame.size = CGSize(width: 12, height: 1)
        hosting.frame = parent.bounds
        parent.addSubview(hosting)
        let screen = TestScreen(width: 12, height: 1) { WidgetView(parent) }
        screen.click("row 0")
        hosting.removeFromSuperview()
        model.selection = 3
        screen.update()
        #expect(screen.lines == [""])
        parent.addSubview(hosting)
        screen.update()
        #expect(screen.element("row 0 3")?.value == "on")
    }
}
