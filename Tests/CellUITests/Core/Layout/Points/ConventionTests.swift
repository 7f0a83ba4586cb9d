import TestSupport
import Testing

@MainActor struct ConventionTests {
    /// The view's one row with and without the conventions.
    private func rows(@ViewBuilder _ content: () -> some View) -> [String] {
        [AnyView(content().iOSConventions()), AnyView(content())].map { view in
            TestScreen(width: 30, height: 1) { view }.lines[0].trimmingCharacters(in: .whitespaces)
        }
    }

    @Test func `markup is applied in a literal, and never in a value`() {
        let name = "**Ann**"
        #expect(rows { Text("*Hi* \(name)") } == ["Hi **Ann**", "*Hi* **Ann**"])
        #expect(rows { Text(name) } == [name, name])
        #expect(rows { Text("^[\(3) cat](inflect: true)") }[0] == "3 cats")
    }

    @Test func `a constant range is tagged by offset`() {
        #expect(
            rows { Picker("n", selection: .constant(2)) { ForEach(2..<9) { Text("\($0)") } } } == [
                "n [ 4 ▾ ]", "n [ 2 ▾ ]",
            ])
        #expect(
            rows { Picker("n", selection: .constant(2)) { ForEach(2..<9, id: \.self) { Text("\($0)") } } }[0]
                == "n [ 2 ▾ ]")
    }

    @Test func `a button whose label draws a surface has no brackets`() {
        #expect(rows { Button(action: {}) { Text("Go").background(.blue) } } == ["Go", "[ Go ]"])
        #expect(rows { Button("Go") {} } == ["[ Go ]", "[ Go ]"])
    }

    @Test func `a link whose label draws a surface has no arrow`() {
        func link(_ label: some View) -> some View { NavigationStack { NavigationLink(value: 1) { label } } }
        #expect(rows { link(Text("Go").background(.blue, in: .rect)) } == ["Go", "Go ›"])
        #expect(rows { link(Text("Go")) } == ["Go ›", "Go ›"])
    }

    @Test func `brackets go when a label gains a surface of the same size`() {
        struct Chip: View {
            @State private var isOn = false

            var body: some View {
                Button(action: { isOn.toggle() }) { Text("Go").background { if isOn { Color.blue } } }
            }
        }
        let screen = TestScreen(width: 6, height: 1) { Chip().iOSConventions() }
        screen.press(.return)
        #expect(screen.lines == ["  Go"])
        screen.press(.return)
        #expect(screen.lines == ["[ Go ]"])
    }

    @Test func `a named image shows its name, unless it is decorative`() {
        #expect(rows { Image("Estonia") } == ["▨ Estonia", "▨"])
        #expect(rows { Image("Estonia").resizable().frame(width: 48) }[0] == "▨ Est…")
        #expect(rows { Image(decorative: "Estonia") } == ["▨", "▨"])
    }
}
