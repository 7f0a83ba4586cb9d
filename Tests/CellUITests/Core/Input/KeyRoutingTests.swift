import TestSupport
import Testing

@MainActor struct KeyRoutingTests {
    @Observable final class Model {
        var text = ""
        var isShown = true
        @ObservationIgnored var log: [String] = []
    }

    let model = Model()

    private func listening(_ view: some View, _ name: String) -> some View {
        view.onKeyPress { _ in
            model.log.append(name)
            return .ignored
        }
    }

    private func command(_ title: String, _ key: KeyEquivalent, priority: Double? = nil) -> some View {
        Text("").keyCommand(title, key: key, priority: priority) { model.log.append(title) }
    }

    @Test func `a key goes from the focused view outward, and then to handlers with nothing to focus`() {
        let screen = TestScreen(width: 5, height: 3) {
            listening(Text("a"), "bare")
            listening(VStack { listening(Text("b").focusable(), "attached") }, "ancestor")
            listening(Text("c").focusable(), "unfocused")
        }
        screen.press("x")
        #expect(model.log == ["attached", "ancestor", "bare"])
    }

    @Test func `a shortcut comes after the focused view's ancestors and before other handlers`() {
        let screen = TestScreen(width: 5, height: 3) {
            listening(Text("a"), "bare")
            listening(Text("b").focusable(), "attached")
            command("shortcut", "x")
        }
        screen.press("x")
        #expect(model.log == ["attached", "shortcut"])
    }

    @Test func `the keys of a view stop working when it is hidden or disabled`() {
        let screen = TestScreen(width: 5, height: 3) {
            Recomputed {
                listening(Text("a").focusable(), "hidden").opacity(model.isShown ? 1 : 0)
                command("disabled", "x").disabled(!model.isShown)
            }
        }
        model.isShown = false
        screen.press("x")
        #expect(model.log == [])
    }

    @Test func `a button's shortcut matches its modifiers exactly, with Shift as the capital`() {
        let screen = TestScreen(width: 20, height: 4) {
            Text("a").focusable()
            Button("Save") { model.log.append("save") }.keyboardShortcut("s")
            Button("Go") { model.log.append("go") }.keyboardShortcut("g", modifiers: .shift)
            Button("No") { model.log.append("no") }.keyboardShortcut(.cancelAction)
        }
        screen.type("sgG")
        screen.press("s", modifiers: .control)
        screen.press(.escape)
        #expect(model.log == ["go", "save", "no"])
    }

    @Test func `Return in a field submits from the inside out, as far as a scope`() {
        let screen = TestScreen(width: 9, height: 1) {
            TextField("", text: Bindable(model).text).onSubmit { model.log.append("inner") }
                .onSubmit { model.log.append("outer") }.submitScope().onSubmit { model.log.append("beyond") }
        }
        screen.press(.return)
        #expect(model.log == ["inner", "outer"])
    }

    @Test func `Return in a field with no action goes to the default button`() {
        let screen = TestScreen(width: 9, height: 2) {
            TextField("", text: Bindable(model).text)
            Button("OK") { model.log.append("ok") }.keyboardShortcut(.defaultAction)
        }
        screen.press(.return)
        #expect(model.log == ["ok"])
    }

    @Test(arguments: [
        (33, "o Open  d Delete  q Quit  ? Help"), (31, "o Open  q Quit  ? Help"), (21, "q Quit  ? Help"),
        (13, "? Help"), (5, "?"), (0, ""),
    ])
    func `hints are shed whole, lowest priority first, and help stays`(width: Int, line: String) {
        let screen = TestScreen(width: width, height: 1) {
            KeyHints().frame(maxWidth: .infinity, alignment: .leading)
                .keyCommand("Open", key: "o") {}.keyCommand("Delete", key: "d") {}
                .keyCommand("Quit", key: "q", priority: 1) {}.keyCommand("Help", key: "?") {}
        }
        #expect(screen.lines == [line])
    }

    @Test func `hints list only what is in force`() {
        let screen = TestScreen(width: 16, height: 4) {
            Recomputed {
                Button("Save") {}.keyboardShortcut("s").disabled(!model.isShown)
                TextField("", text: Bindable(model).text)
                command("Quit", "q")
                KeyHints()
            }
        }
        #expect(screen.lines[3] == "^S Save  q Quit")
        screen.press(.tab)
        #expect(screen.lines[3] == "    ^S Save")
        model.isShown = false
        screen.update()
        #expect(screen.lines[3] == "")
    }
}
