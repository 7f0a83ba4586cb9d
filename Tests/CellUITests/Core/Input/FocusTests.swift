import CellLayouts
import TestSupport
import Testing

@MainActor struct FocusTests {
    @Observable final class Model {
        var names = ["a", "b", "c"]
        var flag = false
    }

    /// Shows its name in capitals while it has the focus.
    struct Stop: View {
        struct Name: View {
            let name: String
            @Environment(\.isFocused) var isFocused
            var body: some View { Text(isFocused ? name.uppercased() : name) }
        }

        let name: String

        init(_ name: String) { self.name = name }

        var body: some View { Name(name: name).focusable() }
    }

    /// Three stops tied to a state that the keys set, and that is shown after them.
    struct Bound: View {
        var preferred: String?
        @FocusState var focus: String?
        @State var showsExtra = false

        var body: some View {
            HStack {
                ForEach(["a", "b"] + (showsExtra ? ["x"] : []), id: \.self) {
                    Stop($0).focused($focus, equals: $0)
                }
                Stop("u")
                Text("=" + (focus ?? "-"))
            }
            .defaultFocus($focus, preferred)
            .onKeyPress(characters: .alphanumerics) {
                if $0.key == "x" { showsExtra = true }
                focus = $0.key == "0" ? nil : $0.characters
                return .handled
            }
        }
    }

    let model = Model()

    private func row(width: Int = 5, @ViewBuilder _ content: @escaping () -> some View) -> TestScreen {
        TestScreen(width: width, height: 1) { Recomputed { HStack(content: content) } }
    }

    /// The name of the focused stop after each key.
    private func tour(_ screen: TestScreen, _ keys: [KeyEquivalent]) -> String {
        keys.map {
            screen.press($0)
            return screen.lines.joined().first(where: \.isUppercase).map(String.init) ?? "-"
        }.joined()
    }

    @Test func `the first view starts with the focus, and Tab goes round in view order`() {
        let screen = row {
            Stop("a").zIndex(1)
            Stop("b")
            Stop("c")
        }
        #expect(screen.lines == ["A b c"])
        #expect(tour(screen, [.tab, .tab, .tab]) == "BCA")
        screen.press(.tab, modifiers: .shift)
        #expect(screen.lines == ["a b C"])
    }

    @Test func `views that are disabled, hidden or unfocusable are passed over`() {
        let screen = row(width: 9) {
            Stop("a")
            Stop("b").disabled(false).disabled(true)
            Stop("c").hidden()
            Stop("d").focusable(false)
            Stop("e").focusable()
        }
        #expect(tour(screen, [.tab, .tab]) == "EA")
    }

    @Test func `arrows move through a flow by position, and stop at its edges`() {
        let screen = TestScreen(width: 8, height: 3) {
            FlowLayout { ForEach(["aa", "bb", "cc", "dddd", "eee", "f"], id: \.self, content: Stop.init) }
        }
        #expect(screen.lines == ["AA bb cc", "dddd eee", "f"])
        let keys: [KeyEquivalent] = [
            .leftArrow, .rightArrow, .rightArrow, .downArrow, .downArrow, .downArrow, .upArrow, .upArrow,
        ]
        #expect(tour(screen, keys) == "ABCEFFDA")
    }

    @Test func `arrows go round a ring`() {
        let screen = TestScreen(width: 41, height: 15) {
            RadialLayout { ForEach("abcdefgh".map(String.init), id: \.self, content: Stop.init) }
        }
        let keys: [KeyEquivalent] = [
            .rightArrow, .downArrow, .downArrow, .downArrow, .leftArrow, .upArrow, .upArrow, .upArrow,
        ]
        #expect(tour(screen, keys) == "BCDEFGHA")
    }

    @Test func `the focus moves to the next view when its own goes, or else to the last`() {
        let screen = row { ForEach(model.names, id: \.self, content: Stop.init) }
        screen.press(.tab)
        for (names, line) in [(["a", "c"], " a C"), (["a"], "  A"), ([], ""), (["d"], "  D")] {
            model.names = names
            screen.update()
            #expect(screen.lines == [line])
        }
    }

    @Test func `the focus stays with its view through reordering`() {
        let screen = row { ForEach(model.names, id: \.self, content: Stop.init) }
        model.names.reverse()
        screen.update()
        #expect(screen.lines == ["c b A"])
    }

    @Test func `the focus moves on when its view is shed or disabled`() {
        let screen = row(width: 8) {
            ViewThatFits {
                Stop("wide")
                Text("w")
            }
            .layoutPriority(-1)
            Stop("b").disabled(model.flag)
            Stop("c")
        }
        screen.resize(width: 5, height: 1)
        #expect(screen.lines == ["w B c"])
        model.flag = true
        screen.update()
        #expect(screen.lines == ["w b C"])
    }

    @Test func `a screen that replaces another starts at its first view`() {
        let screen = row {
            if model.flag {
                HStack { ForEach(["x", "y", "z"], id: \.self, content: Stop.init) }
            } else {
                HStack { ForEach(model.names, id: \.self, content: Stop.init) }
            }
        }
        screen.press(.tab)
        model.flag = true
        screen.update()
        #expect(screen.lines == ["X y z"])
    }

    @Test func `a focus state follows the focus, and moves it`() {
        let screen = TestScreen(width: 8, height: 1) { Bound() }
        #expect(screen.lines == ["A b u =a"])
        screen.press("b")
        #expect(screen.lines == ["a B u =b"])
        screen.press(.tab)
        #expect(screen.lines == ["a b U =-"])
        screen.click(x: 0, y: 0)
        #expect(screen.lines == ["A b u =a"])
    }

    @Test func `a value that no view has is undone`() {
        let screen = TestScreen(width: 8, height: 1) { Bound() }
        screen.press("q")
        #expect(screen.lines == ["A b u =a"])
        #expect(screen.issues == [])
    }

    @Test func `a view can be shown and focused by one change`() {
        let screen = TestScreen(width: 10, height: 1) { Bound() }
        screen.press("x")
        #expect(screen.lines == ["a b X u =x"])
    }

    @Test func `nil leaves nothing focused, while keys still reach the views around`() {
        let screen = TestScreen(width: 8, height: 1) { Bound() }
        #expect(tour(screen, ["0", "b", "0", .tab]) == "-B-U")
    }

    @Test func `defaultFocus names the view that starts with the focus`() {
        #expect(TestScreen(width: 8, height: 1) { Bound(preferred: "b") }.lines == ["a B u =b"])
    }

    @Test func `onAppear can move the focus from one condition to another`() {
        struct Pair: View {
            @FocusState var first: Bool
            @FocusState var second: Bool
            var body: some View {
                HStack {
                    Stop("a").focused($first)
                    Stop("b").focused($second)
                    Text("\(first) \(second)")
                }
                .onAppear { second = true }
            }
        }
        #expect(TestScreen(width: 14, height: 1) { Pair() }.lines == ["a B false true"])
    }

    @Test func `a bare focusable view shows the focus, unless the effect is disabled`() {
        let screen = TestScreen(width: 9, height: 3) {
            HStack {
                Text("a").focusable()
                Text("b").border(.primary).focusable()
                Text("c").focusable().focusEffectDisabled()
                Text("d\ne").focusable()
            }
        }
        #expect(screen.cell(x: 0, y: 1).isInverted)
        screen.press(.tab)
        #expect(!screen.cell(x: 0, y: 1).isInverted)
        #expect(screen.lines == ["  ┏━┓   d", "a ┃b┃ c e", "  ┗━┛"])
        screen.press(.tab)
        #expect(!screen.cell(x: 6, y: 1).isInverted)
        screen.press(.tab)
        #expect(screen.cell(x: 8, y: 0).isInverted && screen.cell(x: 8, y: 1).isInverted)
    }
}
