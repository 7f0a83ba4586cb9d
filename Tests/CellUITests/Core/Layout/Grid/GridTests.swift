import TestSupport
import Testing

@MainActor struct GridTests {
    private struct Row: View {
        let cells: [String]
        var alignment: VerticalAlignment?

        init(_ cells: String..., alignment: VerticalAlignment? = nil) {
            self.cells = cells
            self.alignment = alignment
        }

        var body: some View {
            GridRow(alignment: alignment) { ForEach(cells, id: \.self) { Text($0) } }
        }
    }

    @Test func `columns line up, one cell apart, and an unsized divider spans them`() {
        let screen = TestScreen(width: 18, height: 3) {
            Grid(alignment: .leading) {
                Row("Name", "Size")
                Divider().gridCellUnsizedAxes(.horizontal)
                Row("notes.txt", "4 KB")
            }
        }
        screen.expect(
            """
            ┌──────────────────┐
            │  Name      Size  │
            │  ──────────────  │
            │  notes.txt 4 KB  │
            └──────────────────┘
            """)
    }

    @Test func `a flexible view outside any row stretches the grid`() {
        let screen = TestScreen(width: 7, height: 2) {
            Grid {
                Row("a", "b")
                Divider()
            }
        }
        #expect(screen.lines == [" a   b", "───────"])
    }

    @Test func `a short row leaves its trailing slots empty`() {
        let screen = TestScreen(width: 5, height: 2) {
            Grid {
                Row("a")
                Row("b", "c", "d")
            }
        }
        #expect(screen.lines == ["a", "b c d"])
    }

    @Test func `rows made by one ForEach stay separate as they come and go`() {
        struct Table: View {
            @State private var names = ["a", "b"]
            var body: some View {
                Grid { ForEach(names, id: \.self) { Row($0, $0.uppercased()) } }.onKeyPress("+") {
                    names = ["c", "b", "d"]
                    return .handled
                }
            }
        }
        let screen = TestScreen(width: 3, height: 3) { Table() }
        #expect(screen.lines == ["a A", "b B", ""])
        screen.press("+")
        #expect(screen.lines == ["c C", "b B", "d D"])
    }

    @Test func `one row value used twice makes two rows`() {
        let row = GridRow { Text("a") }
        let screen = TestScreen(width: 1, height: 2) {
            Grid {
                row
                row
            }
        }
        #expect(screen.lines == ["a", "a"])
    }

    @Test func `the first column alignment in a column wins`() {
        let screen = TestScreen(width: 4, height: 3) {
            Grid {
                Row("1000")
                GridRow { Text("1").gridColumnAlignment(.trailing) }
                GridRow { Text("10").gridColumnAlignment(.leading) }
            }
        }
        #expect(screen.lines == ["1000", "   1", "  10"])
    }

    @Test func `a row lines up baselines, and grows to hold the shifted cells`() {
        let screen = TestScreen(width: 3, height: 4) {
            Grid {
                GridRow(alignment: .firstTextBaseline) {
                    Text("a").padding(.top, 1)
                    Text("b\nb")
                }
                Row("c", "d")
            }
        }
        #expect(screen.lines == ["", "a b", "  b", "c d"])
    }

    @Test func `a span's excess is split among all its columns when all are sized`() {
        let screen = TestScreen(width: 9, height: 2) {
            Grid(alignment: .leading) {
                Row("a", "bbb")
                GridRow { Text("123456789").gridCellColumns(2) }
            }
            .fixedSize()
        }
        #expect(screen.lines == ["a   bbb", "123456789"])
    }

    @Test func `a span's excess goes to the columns that no single cell has sized`() {
        let screen = TestScreen(width: 9, height: 2) {
            Grid(alignment: .trailing) {
                Row("a")
                GridRow { Text("123456789").gridCellColumns(2) }
            }
        }
        #expect(screen.lines == ["a", "123456789"])
    }

    @Test func `long text wraps in the room that rigid columns leave`() {
        let screen = TestScreen(width: 10, height: 2) {
            Grid(alignment: .topLeading) { Row("id", "one two three") }
        }
        #expect(screen.lines == ["id one two", "   three"])
    }

    @Test func `cell values show through padding and frames`() {
        let screen = TestScreen(width: 5, height: 2) {
            Grid {
                Row("a", "b", "c")
                GridRow { Text("x").gridCellColumns(3).gridCellAnchor(.trailing).padding(0).frame(width: 1) }
            }
        }
        #expect(screen.lines == ["a b c", "    x"])
    }

    @Test func `outside a grid a row is a group`() {
        let screen = TestScreen(width: 1, height: 2) { VStack { Row("a", "b") } }
        #expect(screen.lines == ["a", "b"])
    }

    @Test func `a GridLayout inside AnyLayout finds its rows`() {
        let screen = TestScreen(width: 3, height: 2) {
            AnyLayout(GridLayout()) {
                Row("a", "b")
                Row("c", "d")
            }
        }
        #expect(screen.lines == ["a b", "c d"])
    }

    @Test func `an empty grid has no size`() {
        #expect(MeasuredLayout(offering: 10, 10) { Grid { GridRow {} } }.size == [0, 0])
    }

    @Test(arguments: [Int.min, 0, Int.max])
    func `an impossible span does no harm`(span: Int) {
        let screen = TestScreen(width: 3, height: 1) {
            Grid {
                GridRow {
                    Text("a").fixedSize().gridCellColumns(span)
                    Text("b").fixedSize()
                }
            }
        }
        #expect(screen.lines == ["a b"])
    }
}
