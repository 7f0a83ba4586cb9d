import TestSupport
import Testing

@MainActor struct GestureStateTests {
    struct Puller: View {
        @GestureState private var pull: CGFloat = 1
        @State private var history: [Int] = []

        var body: some View {
            Text(history.map(String.init).joined(separator: " "))
                .frame(maxWidth: .infinity, minHeight: 1, alignment: .leading)
                .contentShape(Rectangle())
                .gesture(
                    DragGesture().updating($pull) { drag, pull, _ in
                        pull += drag.predictedEndTranslation.width
                    }
                )
                .onChange(of: pull) { history.append(Int(pull)) }
        }
    }

    @Test func `gesture state follows a drag and resets when it ends`() {
        let screen = TestScreen(width: 9, height: 1) { Puller() }
        screen.drag(from: (0, 0), to: (4, 0))
        screen.drag(from: (0, 0), to: (2, 0))
        #expect(screen.lines == ["5 1 3 1"])
    }
}
