import TestSupport
import Testing

@MainActor struct OlderSpellingTests {
    struct Detail: View {
        @Environment(\.presentationMode) var presentationMode

        var body: some View {
            Text("detail").navigationBarTitle("Two", displayMode: .inline).navigationBarBackButtonHidden(true)
                .navigationBarItems(leading: Button("Leave") { presentationMode.wrappedValue.dismiss() })
        }
    }

    struct Root: View {
        @State private var isActive = false
        @State private var page: Int?

        var body: some View {
            NavigationView {
                VStack {
                    NavigationLink(destination: Detail(), isActive: $isActive) { EmptyView() }
                    Button("Go") { isActive = true }
                    NavigationLink("Tagged", destination: Text("page \(page ?? 0)"), tag: 4, selection: $page)
                    Text(isActive || page != nil ? "on" : "off")
                }
                .navigationBarTitle(Text("One")).navigationBarHidden(true)
            }
            .navigationViewStyle(StackNavigationViewStyle())
        }
    }

    @Test func `bound links push and pop, and a screen can hide its bar or its way back`() {
        let screen = TestScreen(width: 12, height: 4) { Root() }
        #expect(screen.elements.map(\.label) == ["Go", "Tagged", "off"])
        screen.press(.return)
        screen.press(.escape)
        #expect(screen.lines[0] == " Two" && screen.element("detail") != nil)
        screen.click("Leave")
        screen.click("Tagged")
        #expect(screen.element("page 4") != nil)
        screen.press(.escape)
        #expect(screen.element("off") != nil)
        #expect(screen.issues.isEmpty)
    }

    @Test func `the Alert and ActionSheet structs show their buttons and run them`() {
        struct Problem: Identifiable { let id: Int }
        struct Asking: View {
            @State private var problem: Problem? = Problem(id: 7)
            @State private var isChoosing = false
            @State private var answer = ""

            var body: some View {
                Text("answer \(answer)")
                    .alert(item: $problem) {
                        Alert(
                            title: Text("Error \($0.id)"),
                            primaryButton: .destructive(Text("Erase")) { isChoosing = true },
                            secondaryButton: .cancel())
                    }
                    .actionSheet(isPresented: $isChoosing) {
                        ActionSheet(
                            title: Text("Which?"),
                            buttons: [.default(Text("All")) { answer = "all" }, .cancel()])
                    }
            }
        }
        let screen = TestScreen(width: 40, height: 10) { Asking() }
        #expect(screen.element("Error 7") != nil && screen.focusedElement?.label == "Cancel")
        screen.click("Erase")
        screen.click("All")
        #expect(screen.elements.map(\.label) == ["answer all"])
    }

    @Test func `fields report to callbacks, read with a formatter, and can be plain`() {
        struct Fields: View {
            @State private var name = ""
            @State private var age = 4
            @State private var log = ""

            var body: some View {
                TextField(
                    "Name", text: $name, onEditingChanged: { log += $0 ? "in " : "out " },
                    onCommit: { log += "commit " }
                )
                .textFieldStyle(.plain)
                TextField("Age", value: $age, formatter: NumberFormatter())
                Text("\(log)\(age)")
            }
        }
        let screen = TestScreen(width: 16, height: 3) { Fields() }
        screen.type("Al\n")
        screen.press(.tab)
        screen.press(.end)
        screen.type("2x")
        #expect(screen.lines == ["Al", "42x", "in commit out 42"])
        #expect(screen.cell(x: 9, y: 0) == screen.cell(x: -1, y: 0))
        #expect(screen.cell(x: 9, y: 1) != screen.cell(x: -1, y: 0))
    }

    @Test func `a section folds its rows away`() {
        struct Folding: View {
            @State private var isExpanded = true

            var body: some View { List { Section("Fruit", isExpanded: $isExpanded) { Text("fig") } } }
        }
        let screen = TestScreen(width: 8, height: 2) { Folding() }
        #expect(screen.lines == ["▾ Fruit", "fig"])
        screen.press(.return)
        #expect(screen.lines == ["▸ Fruit", ""])
    }

    @Test func `a table can go without its headers`() {
        struct Row: Identifiable { let id: String }
        let screen = TestScreen(width: 8, height: 2) {
            Table([Row(id: "a")]) { TableColumn("Name", value: \.id) }.tableColumnHeaders(.hidden)
        }
        #expect(screen.lines == ["a", ""])
    }

    @Test func `a ported navigation view leaves out the iPad's second column`() {
        let screen = TestScreen(width: 8, height: 2) {
            NavigationView {
                Text("first")
                Text("second")
            }
            .iOSConventions()
        }
        #expect(screen.elements.map(\.label) == ["first"] && !screen.lines.joined().contains("second"))
    }

    @Test func `a setter can take the transaction, and the environment the case`() {
        var seen: Animation?
        Binding(get: { 0 }, set: { _, transaction in seen = transaction.animation }).animation(.linear)
            .wrappedValue = 1
        #expect(seen == .linear)
        #expect(
            TestScreen(width: 1, height: 1) { Text("a").environment(\.textCase, .uppercase) }.lines == ["A"])
    }

    @Test func `redaction hides text, in any script, but not what opts out`() {
        let screen = TestScreen(width: 11, height: 1) {
            HStack {
                Text("a 日").privacySensitive()
                Text("b")
                Text("cd").redacted(reason: .placeholder)
                HStack { Text("e").unredacted() }.redacted(reason: .placeholder)
            }
            .redacted(reason: .privacy)
        }
        #expect(screen.lines == ["▒ ▒▒ b ▒▒ e"])
    }

    @Test func `a type that is both a view and a layout is a view when its initialiser takes the closure`() {
        #expect(TestScreen(width: 4, height: 1) { Shelf { Text("layout") } }.lines == ["body"])
    }
}

private struct Shelf<Items: View>: View {
    init(gap: Int = 1, @ViewBuilder items: () -> Items) {}

    var body: some View { Text("body") }
}

extension Shelf: Animatable where Items == EmptyView {
    typealias AnimatableData = EmptyAnimatableData
}

extension Shelf: Layout where Items == EmptyView {
    init(gap: Int = 1) {
        self.init(gap: gap, items: { EmptyView() })
    }

    nonisolated func sizeThatFits(proposal: ProposedViewSize, subviews: LayoutSubviews, cache: inout ())
        -> CGSize
    { .zero }

    nonisolated func placeSubviews(
        in bounds: CGRect, proposal: ProposedViewSize, subviews: LayoutSubviews, cache: inout ()
    ) {}
}
