import TestSupport
import Testing

private final class Ledger {}

extension EnvironmentValues {
    /// A comment that looks like a declaration: var decoy = "{"
    @Entry fileprivate var inferredIndent = 2
    @Entry fileprivate var motto: String = "a = \("}" + #"\"#)"  // A comment at the end.
    @Entry fileprivate var ledger: Ledger?
    @Entry fileprivate var sharedLedger = Ledger()
    @Entry fileprivate var reply: (Int) -> Int? = { $0 + 1 }
    @Entry fileprivate var `repeat`: [String: Int] = [
        "a": 1
    ]
}

extension ContainerValues {
    @Entry fileprivate var isPinned: Bool = false
}

extension Transaction {
    @Entry fileprivate var reason: String = "none"
}

private struct Indented: View {
    @Environment(\.inferredIndent) private var indent

    var body: some View { Text("\(indent)") }
}

@Animatable private struct Readout: View {
    static var unit: String { "%" }
    var value: Double
    private(set) var size = CGSize(width: 0, height: 0)
    @AnimatableIgnored var label: String
    @Environment(\.inferredIndent) private var indent

    var body: some View { Text("\(label) \(Int(value))\(Self.unit) \(Int(size.height))") }
}

#Preview { Indented() }

#Preview("Two views", traits: .sizeThatFitsLayout, .portrait) {
    Indented()
    Indented().padding()
}

#Preview {
    @Previewable @State var count = 0
    return Stepper("Count", value: $count)
}

@MainActor struct MacroTests {
    @Test func `an entry has its default until it is set`() {
        let screen = TestScreen(width: 3, height: 1) {
            HStack {
                Indented()
                Indented().environment(\.inferredIndent, 7)
            }
        }
        #expect(screen.lines == ["2 7"])
    }

    @Test func `a default may be any expression, and an optional needs none`() {
        let values = EnvironmentValues()
        #expect(values.motto == "a = }\\")
        #expect(values.ledger == nil)
        #expect(values.sharedLedger === EnvironmentValues().sharedLedger)
        #expect(values.reply(1) == 2)
        #expect(values.repeat == ["a": 1])
    }

    @Test func `an animatable view moves in each of its stored variables`() {
        struct Switch: View {
            @State private var isOn = false

            var body: some View {
                Readout(
                    value: isOn ? 80 : 0, size: CGSize(width: 0, height: isOn ? 4 : 0),
                    label: isOn ? "on" : "off"
                )
                .onKeyPress { _ in
                    withAnimation(.linear(duration: 1)) { isOn = true }
                    return .handled
                }
            }
        }
        let screen = TestScreen(width: 8, height: 1) {
            Switch().frame(maxWidth: .infinity, alignment: .leading)
        }
        screen.press("x")
        screen.advance(by: .seconds(0.5))
        #expect(screen.lines == ["on 40% 2"])
    }

    @Test func `container values and transactions take entries`() {
        let screen = TestScreen(width: 5, height: 1) {
            ForEach(subviews: Text("a").containerValue(\.isPinned, true)) {
                Text($0.containerValues.isPinned.description)
            }
        }
        #expect(screen.lines == ["true"])
        var transaction = Transaction()
        #expect(transaction.reason == "none")
        transaction.reason = "undo"
        #expect(transaction.reason == "undo")
    }
}
