import TestSupport
import Testing

@MainActor struct InvertedTests {
    @Test func `inverted padding has the colour of the inverted text`() {
        let screen = TestScreen(width: 3, height: 1) {
            Text("a").padding(.horizontal).inverted().foregroundStyle(.red)
        }
        #expect((0..<3).allSatisfy { screen.cell(x: $0, y: 0).isInverted })
        #expect((0..<3).map { screen.cell(x: $0, y: 0).foreground } == [.red, .red, .red])
    }
}
