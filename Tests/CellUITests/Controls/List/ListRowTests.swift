import TestSupport
import Testing

@MainActor struct ListRowTests {
    /// Each row of the screen, with `#` for a red cell.
    private func reds(_ screen: TestScreen, width: Int) -> [String] {
        screen.lines.indices.map { y in
            String((0..<width).map { screen.cell(x: $0, y: y).background == .red ? "#" : "." })
        }
    }

    @Test func `a row background covers the whole row, whatever modifiers follow it`() {
        let screen = TestScreen(width: 4, height: 4) {
            List {
                Text("a").listRowBackground(Color.red).frame(width: 1)
                    .listRowInsets(EdgeInsets(top: 1, leading: 2, bottom: 0, trailing: 0))
                Text("b").listRowBackground(Color?.none)
            }
        }
        #expect(screen.lines == ["", "  a", "b", ""])
        #expect(reds(screen, width: 4) == ["####", "####", "....", "...."])
        screen.resize(width: 6, height: 4)
        #expect(reds(screen, width: 6) == ["######", "######", "......", "......"])
    }

    @Test func `a background scrolls with its row`() {
        let screen = TestScreen(width: 3, height: 3) {
            List(0..<100) { Text("\($0)").listRowBackground($0 == 98 ? Color.red : nil) }.scrollIndicators(
                .hidden)
        }
        screen.press(.end)
        #expect(reds(screen, width: 3) == ["...", "###", "..."])
    }

    @Test func `on a section of a form it is behind each row and not the header`() {
        let screen = TestScreen(width: 6, height: 3) {
            Form {
                Section("H") {
                    Text("a")
                    Text("b")
                }
                .listRowBackground(Color.red)
            }
        }
        #expect(reds(screen, width: 6) == ["......", ".####.", ".####."])
    }

    @Test func `outside a list neither modifier does anything`() {
        let screen = TestScreen(width: 2, height: 1) {
            Text("ab").listRowBackground(Color.red)
                .listRowInsets(EdgeInsets(top: 0, leading: 1, bottom: 0, trailing: 0))
        }
        #expect(screen.lines == ["ab"])
        #expect(reds(screen, width: 2) == [".."])
    }
}
