import CellLayouts
import TestSupport
import Testing

@MainActor struct AreaLayoutTests {
    private struct Counter: View {
        @State private var count = 0

        var body: some View { Text("n=\(count)").keyCommand("", key: "+") { count += 1 } }
    }

    @Test func `tracks are fixed, fitted or weighted, and an area can span them`() {
        TestScreen(width: 20, height: 5) {
            AreaLayout(
                """
                top  top top top
                side fit one two
                side .   one two
                """, columns: [.fixed(3), .fitted, .weighted(1), .weighted(2)],
                rows: [.fitted, .weighted(), .fixed(1)]
            ) {
                Text("A title").layoutArea("top")
                Fill("S").layoutArea("side")
                Text("fits!").layoutArea("fit")
                Fill("1").layoutArea("one")
                Fill("2").layoutArea("two")
            }
        }.expect(
            """
            ┌────────────────────┐
            │A title             │
            │SSS fits! 111 222222│
            │SSS       111 222222│
            │SSS       111 222222│
            │SSS       111 222222│
            └────────────────────┘
            """)
    }

    @Test func `a fitted row is as tall as its text is in the width of its column`() {
        let screen = TestScreen(width: 7, height: 4) {
            AreaLayout("a\nb", rows: [.fitted]) {
                Text("one two three")
                Fill("B")
            }
        }
        #expect(screen.lines == ["one two", "three", "BBBBBBB", "BBBBBBB"])
    }

    @Test func `a narrow window gets the next picture, and views keep their state`() {
        let screen = TestScreen(width: 12, height: 2) {
            AreaLayout([.init("count main", columns: [.fitted], minimumWidth: 10), .init("main")]) {
                Counter().layoutArea("count")
                Fill("M").layoutArea("main")
            }
        }
        screen.press("+")
        screen.resize(width: 9, height: 2)
        #expect(screen.lines == ["MMMMMMMMM", "MMMMMMMMM"])
        screen.resize(width: 10, height: 2)
        #expect(screen.lines == ["n=1 MMMMMM", "    MMMMMM"])
        #expect(screen.issues.isEmpty)
    }

    @Test(arguments: [
        ("a b\na", "row 2, column 2 is missing"),
        ("a b\na b c", "row 2, column 3 is one too many"),
        ("a a\na b", "\"a\" at row 2, column 1 does not make one rectangle with the rest of it"),
        ("a b a", "\"a\" at row 1, column 3 does not make one rectangle with the rest of it"),
    ])
    func `a malformed picture names the cell, and is still drawn`(picture: String, problem: String) {
        let screen = TestScreen(width: 12, height: 4) {
            AreaLayout(picture) {
                Text("A").layoutArea("a")
                Text("B").layoutArea("b")
            }
        }
        #expect(screen.issues.map(\.problem) == [problem])
        #expect(screen.issues.map(\.kind) == [.malformedPicture] && screen.issues[0].layout == "AreaLayout")
        #expect(screen.lines.joined().filter { $0 != " " } == "AB")
    }

    @Test func `a spare track and a misspelt area are reported`() {
        let screen = TestScreen(width: 9, height: 2) {
            AreaLayout("main", columns: [.fitted, .fitted]) { Text("A").layoutArea("mian") }
        }
        #expect(screen.issues.map(\.kind) == [.malformedPicture, .unknownArea])
    }

    @Test func `tabs, blank lines and Windows line ends make no difference`() {
        #expect(AreaLayout.Picture("\r\n a\tb \r\n\r\nc   c\r\n") == AreaLayout.Picture("a b\nc c"))
    }

    @Test func `it passes the layout checker`() {
        #expect(
            checkLayout(AreaLayout("a a b\nc d b", columns: [.fixed(4), .fitted], rows: [.fitted])) == [])
        #expect(checkLayout(AreaLayout([.init("a b", minimumWidth: 30), .init("a\nb")])) == [])
    }

    @Test func `areas stay inside the bounds and apart, with any tracks and any room`() {
        for seed in 0..<60 {
            var random = SeededGenerator(seed: seed)
            let (columns, rows) = (seed % 5, seed % 4)
            func tracks(_ count: Int) -> [AreaLayout.Track] {
                (0..<count).map { _ in
                    [.fixed(0), .fixed(7), .fitted, .weighted(0), .weighted(), .weighted(2.5)].randomElement(
                        using: &random)!
                }
            }
            let picture = (0..<rows).map { row in (0..<columns).map { "r\(row)c\($0)" }.joined(separator: " ")
            }
            let size = (
                width: Int.random(in: 1...40, using: &random), height: Int.random(in: 1...12, using: &random)
            )
            let layout = AreaLayout(
                picture.joined(separator: "\n"), columns: tracks(columns), rows: tracks(rows))
            let screen = TestScreen(width: size.width, height: size.height) {
                layout { ForEach(0..<seed % 13, id: \.self) { Color.red.probe("\($0)") } }
            }
            let frames = (0..<13).compactMap { screen.frame(of: "\($0)") }
            for (index, frame) in frames.enumerated() {
                #expect(
                    CGRect(x: 0, y: 0, width: size.width, height: size.height).contains(frame), "seed \(seed)"
                )
                #expect(frames[..<index].allSatisfy { $0.intersection(frame).isEmpty }, "seed \(seed)")
            }
        }
    }
}
