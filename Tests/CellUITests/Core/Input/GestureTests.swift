import TestSupport
import Testing

@MainActor struct GestureTests {
    final class Log {
        var entries: [String] = []
    }

    let log = Log()

    private func tappable(_ view: some View, _ name: String, count: Int = 1) -> some View {
        view.onTapGesture(count: count) { log.entries.append(name) }
    }

    @Test func `the frontmost view takes a tap, unless it lets it through`() {
        let screen = TestScreen(width: 3, height: 1) {
            ZStack(alignment: .leading) {
                tappable(Text("a"), "front").zIndex(1)
                tappable(Text("bbb"), "back")
                tappable(Text("cc"), "ghost").allowsHitTesting(false)
            }
        }
        screen.click(x: 0, y: 0)
        screen.click(x: 1, y: 0)
        #expect(log.entries == ["front", "back"])
    }

    @Test func `a simultaneous gesture shares a press with controls and gestures, inside it or around it`() {
        let tap = TapGesture().onEnded { log.entries.append("also") }
        let screen = TestScreen(width: 1, height: 4) {
            Button("a") { log.entries.append("button") }.buttonStyle(.plain).simultaneousGesture(tap)
            tappable(Text("b"), "inner").simultaneousGesture(tap)
            tappable(Text("c").simultaneousGesture(tap), "outer")
            tappable(Text("d"), "alone").simultaneousGesture(tap, isEnabled: false)
        }
        for y in 0..<4 { screen.click(x: 0, y: y) }
        #expect(log.entries == ["button", "also", "also", "inner", "also", "outer", "alone"])
    }

    @Test func `what is clipped away or disabled takes no tap`() {
        let screen = TestScreen(width: 6, height: 2) {
            tappable(Text("abcdef").fixedSize(), "clipped").frame(width: 2).clipped()
            tappable(Text("abcdef"), "disabled").disabled(true)
        }
        for (x, y) in [(0, 0), (2, 0), (2, 1)] { screen.click(x: x, y: y) }
        #expect(log.entries == ["clipped"])
    }

    @Test func `blank cells take a tap only inside a content shape`() {
        let screen = TestScreen(width: 5, height: 2) {
            tappable(Text("a").frame(width: 5), "bare")
            tappable(Text("a").frame(width: 5).contentShape(Rectangle()), "shaped")
        }
        screen.click(x: 0, y: 0)
        screen.click(x: 0, y: 1)
        #expect(log.entries == ["shaped"])
    }

    @Test func `a double tap needs two quick clicks on one cell`() {
        let screen = TestScreen(width: 2, height: 1) { tappable(tappable(Text("ab"), "2", count: 2), "1") }
        screen.click(x: 0, y: 0)
        screen.click(x: 0, y: 0)
        screen.click(x: 1, y: 0)
        screen.advance(by: .seconds(1))
        screen.click(x: 1, y: 0)
        #expect(log.entries == ["1", "2", "1", "1"])
    }

    @Test func `a right click and then a left one are not a double click`() {
        let screen = TestScreen(width: 2, height: 1) { tappable(tappable(Text("ab"), "2", count: 2), "1") }
        screen.rightClick(x: 0, y: 0)
        screen.click(x: 0, y: 0)
        #expect(log.entries == ["1"])
    }

    @Test func `releasing outside the view is no tap`() {
        let screen = TestScreen(width: 5, height: 1) { tappable(Text("a"), "tap") }
        screen.drag(from: (2, 0), to: (4, 0))
        #expect(log.entries == [])
    }

    @Test func `a tap gives its cell in the space that was asked for`() {
        var cells: [CGPoint] = []
        let screen = TestScreen(width: 7, height: 2) {
            Text("abc").onTapGesture { cells.append($0) }
            Text("abc").onTapGesture(coordinateSpace: .global) { cells.append($0) }
        }
        screen.click(x: 3, y: 0)
        screen.click(x: 3, y: 1)
        #expect(cells == [CGPoint(x: 1, y: 0), CGPoint(x: 3, y: 1)])
    }

    @Test func `a view can follow its own drag, and still be tapped`() {
        struct Movable: View {
            let log: Log
            @State var offset = CGSize.zero
            var body: some View {
                Text("ab").onTapGesture { log.entries.append("tap") }
                    .gesture(
                        DragGesture().onChanged { offset = $0.translation }
                            .onEnded { log.entries.append("moved \(Int($0.translation.width))") }
                    )
                    .offset(offset)
            }
        }
        let screen = TestScreen(width: 8, height: 1) { Movable(log: log) }
        screen.drag(from: (3, 0), to: (6, 0))
        #expect(screen.lines == ["      ab"])
        screen.click(x: 7, y: 0)
        #expect(log.entries == ["moved 3", "tap"])
    }

    @Test func `a control inside a gesture takes the press`() {
        let screen = TestScreen(width: 8, height: 1) {
            tappable(Button("Stop") { log.entries.append("button") }, "tap")
        }
        screen.click(x: 4, y: 0)
        #expect(log.entries == ["button"])
    }
}
