import TestSupport
import Testing

@MainActor struct CanvasTests {
    @Test func `paths, text and cells are drawn in order and clipped`() {
        let screen = TestScreen(width: 12, height: 5) {
            Canvas { context, size in
                context.stroke(Path(CGRect(origin: .zero, size: size)), with: .color(.green))
                context.draw(Text("a") + Text("日").bold(), at: CGPoint(x: 2, y: 0), anchor: .topLeading)
                context.fill(Path(CGRect(x: 4, y: 1, width: 20, height: 0.5)), with: .foreground)
                context.translateBy(x: 1, y: 1)
                context.drawCell("x", x: 0, y: 0, foreground: .color(.red), background: .color(.blue))
            }.padding()
        }
        #expect(screen.lines == ["", " ┌─a日────┐", " │x  ▀▀▀▀▀▀", " └────────┘", ""])
        #expect(screen.cell(x: 4, y: 1).isBold && !screen.cell(x: 3, y: 1).isBold)
        #expect(screen.cell(x: 2, y: 2).foreground == .red && screen.cell(x: 2, y: 2).background == .blue)
    }

    @Test func `text wraps and is cut to fit a rectangle`() {
        let screen = TestScreen(width: 8, height: 3) {
            Canvas { context, _ in
                context.draw(Text("one two three four"), in: CGRect(x: 1, y: 0, width: 5, height: 2))
            }
        }
        #expect(screen.lines == [" one", " two…", ""])
    }

    @Test func `two strokes share the dots of a cell`() {
        let screen = TestScreen(width: 1, height: 1) {
            Canvas { context, _ in
                for x in [0.0, 1] {
                    context.stroke(
                        Path { $0.addLines([CGPoint(x: x, y: 0), CGPoint(x: 1 - x, y: 1)]) },
                        with: .foreground)
                }
            }
        }
        #expect(screen.lines == ["⣿"])
    }

    @Observable final class Model {
        var column = 0
    }

    struct Counter: View {
        @State private var count = 0

        var body: some View {
            Canvas { context, _ in context.draw(Text("\(count)"), at: .zero, anchor: .topLeading) }
                .onTapGesture { count += 1 }
        }
    }

    @Test func `the closure runs once for each change to what it read`() {
        let model = Model()
        var runs = 0
        let screen = TestScreen(width: 3, height: 1) {
            Canvas { context, _ in
                runs += 1
                context.drawCell("x", x: model.column, y: 0)
            }
        }
        for column in 1...2 {
            model.column = column
            screen.update()
        }
        screen.update()
        #expect(screen.lines == ["  x"])
        #expect(runs == 3)
    }

    @Test func `state that only the closure reads redraws the canvas`() {
        let screen = TestScreen(width: 1, height: 1) { Counter() }
        screen.click(x: 0, y: 0)
        screen.click(x: 0, y: 0)
        #expect(screen.lines == ["2"])
    }
}
