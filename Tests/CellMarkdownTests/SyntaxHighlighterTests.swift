import CellMarkdown
import TestSupport
import Testing

@MainActor struct SyntaxHighlighterTests {
    /// The kinds are a letter a cell: keyword, name, string, digit, comment or removed.
    @Test(arguments: [
        ("swift", #"let a: Int = "\"" // b"#, "kkk    nnn   ssss cccc"),
        ("C", "/* a\nb */ 1.5", "cccc\ncccc ddd"),
        ("rs", "&'a x = 'a'", "        sss"), ("py", "'''a\n''' if #b", "ssss\nsss kk cc"),
        ("sh", "echo $# 'a'", "        sss"),
        ("json", #"{"a": "b", "c": null}"#, " nnn  sss  nnn  kkkk"), ("yaml", "a-b: http://c", "nnn"),
        ("sql", "SELECT a -- b", "kkkkkk   cccc"),
        ("diff", "@@ 1\n-a\n+b\n c", "nnnn\nrr\naa\n"), ("go", "`a\n` \"open", "ss\ns sssss"),
        ("ts", "\"\\", "ss"),
    ])
    func `tokens are coloured in an editor, across lines`(language: String, code: String, kinds: String) {
        var colors = SyntaxHighlighter.Colors()
        colors.comment = .blue
        let letters: [Color?: String] = [
            colors.keyword: "k", colors.name: "n", colors.string: "s", colors.number: "d", .blue: "c",
            colors.removed: "r", colors.added: "a",
        ]
        let screen = TestScreen(width: 30, height: 5) {
            TextEditor(text: .constant(code)).textHighlighter(
                SyntaxHighlighter(language: language, colors: colors))
        }
        let rows = code.split(separator: "\n").enumerated().map { y, line in
            let row = (0..<line.count).map { letters[screen.cell(x: $0, y: y).foreground] ?? " " }
            return row.reversed().drop { $0 == " " }.reversed().joined()
        }
        #expect(rows.joined(separator: "\n") == kinds)
    }

    @Test func `a comment goes on through a long block of code`() {
        let source = "```c\n/*\n" + String(repeating: "int\n", count: 20) + "*/\nint\n```"
        let screen = TestScreen(width: 10, height: 23) { Markdown(source) }
        #expect(
            (0..<23).filter { screen.cell(x: 2, y: $0).foreground == SyntaxHighlighter.Colors().keyword } == [
                22
            ])
    }

    @Test func `an unknown language has no highlighter`() {
        #expect(SyntaxHighlighter(language: "") == nil && SyntaxHighlighter(language: "cobol") == nil)
    }
}
