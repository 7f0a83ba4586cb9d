import Synchronization
import TestSupport
import Testing

@MainActor struct EditorOptionTests {
    @Test func `line numbers mark the first row of each line, and a click beside them lands on the text`() {
        let editor = EditingScreen("one two\n\nend", width: 9, height: 4) {
            TextEditor(text: $0).textEditorLineNumbers()
        }
        #expect((editor.screen.lines, editor.cursor) == (["  1 one", "    two", "  2", "  3 end"], [7, 3]))
        editor.screen.drag(from: (0, 0), to: (5, 3))
        editor.press("C-c")
        #expect(editor.screen.clipboard == "one two\n\ne")
    }

    @Test func `without wrapping, the editor scrolls sideways after the caret`() {
        let editor = EditingScreen("ab\n0123456789abcdef", width: 10, height: 2) {
            TextEditor(text: $0).textEditorWrapping(false)
        }
        #expect((editor.screen.lines, editor.cursor) == (["", "789abcdef"], [9, 1]))
        editor.press("up")
        #expect((editor.screen.lines, editor.cursor) == (["ab", "0123456789"], [2, 0]))
        editor.press("down X")
        #expect(editor.model.text == "ab\n0123456789abcdefX")
    }

    @Test(arguments: [
        ("home tab", "a\r\n\r\n    b"), ("S-tab X", "a\r\n\r\nbX"), ("ret c", "a\r\n\r\n  b\r\n  c"),
        ("M-a tab tab", "    a\r\n\r\n      b"), ("M-a tab S-tab S-tab", "a\r\n\r\nb"),
        ("M-a tab C-_", "a\r\n\r\n  b"),
        ("esc tab X", "a\r\n\r\n  b"),
    ])
    func `an editor that indents takes Tab, except after Escape`(keys: String, result: String) {
        let editor = EditingScreen("a\r\n\r\n  b", height: 5) { text in
            VStack {
                TextEditor(text: text).textEditorIndent("  ")
                Text("x").focusable()
            }
        }
        editor.press(keys)
        #expect(editor.model.text == result)
    }

    /// Makes the lines from one that is "{" to one that is "}" bold, and counts the lines that it is given.
    private final class Braces: TextHighlighter {
        let calls = Mutex(0)

        func highlight(_ line: Substring, state: inout Int) -> Text {
            calls.withLock { $0 += 1 }
            state = line == "{" ? 1 : line == "}" ? 0 : state
            return Text(line).bold(state == 1)
        }

        static func == (left: Braces, right: Braces) -> Bool { left === right }
    }

    @Test func `an edit restyles the lines after it`() {
        let editor = EditingScreen("a\n\nb\n}\nc", height: 5) {
            TextEditor(text: $0).textHighlighter(Braces())
        }
        editor.press("up up up {")
        #expect((0..<5).map { editor.screen.cell(x: 0, y: $0).isBold } == [false, true, true, false, false])
    }

    @Test func `a key in a long text lays out one line, and highlights those in view`() {
        let braces = Braces()
        let editor = EditingScreen(String(repeating: "строка\n", count: 20_000), height: 5) {
            TextEditor(text: $0).textHighlighter(braces)
        }
        braces.calls.withLock { $0 = 0 }
        editor.press("x")
        #expect(
            (editor.screen.statistics.paragraphsShaped, editor.screen.statistics.paragraphsWrapped) == (1, 1))
        #expect(braces.calls.withLock { $0 } == 5)
    }

    @Test func `a highlighter is never shown a secret`() {
        let braces = Braces()
        _ = EditingScreen("secret") { SecureField("", text: $0).textHighlighter(braces) }
        #expect(braces.calls.withLock { $0 } == 0)
    }

    @Test func `an app can change or refuse a paste`() {
        let field = EditingScreen {
            TextField("", text: $0).transformPaste { $0.count > 3 ? nil : $0.uppercased() }
        }
        field.screen.paste("ab")
        field.screen.paste("too long")
        #expect(field.model.text == "AB")
    }

    @Test func `an app hears whether the caret is on the first row of a wrapped line`() {
        var caret = CaretPosition()
        let field = EditingScreen("one two three", height: 3) {
            TextField("", text: $0, axis: .vertical).onCaretChange { caret = $0 }
        }
        #expect((caret.isOnFirstRow, caret.isOnLastRow, caret.line, caret.column) == (false, true, 0, 13))
        field.press("up")
        #expect((caret.isOnFirstRow, caret.isOnLastRow, caret.column) == (true, false, 5))
    }

    private struct Prompt: View {
        @Binding var text: String
        var alignment: Alignment = .top

        var body: some View {
            TextField("", text: $text)
                .textInputSuggestions(
                    ["/clear", "/copy", "/help"].filter { !text.isEmpty && $0.hasPrefix(text) }, id: \.self
                ) {
                    Text($0).textInputCompletion($0)
                }
                .padding(.leading, 2).frame(maxHeight: .infinity, alignment: alignment)
        }
    }

    @Test func `suggestions follow the text, under the caret or above it`() {
        let field = EditingScreen(width: 12, height: 6) { Prompt(text: $0) }
        #expect(field.screen.lines.joined() == "")
        field.press("/ c")
        #expect(field.screen.lines == ["  /c", "╭────────╮", "│ /clear │", "│ /copy  │", "╰────────╯", ""])
        field.press("esc")
        #expect(field.screen.lines.joined() == "  /c")
        field.press("o")
        #expect(field.screen.lines[2] == "│ /copy │")
        field.screen.click(x: 3, y: 2)
        #expect(field.screen.lines.joined() == "  /copy")
        let low = EditingScreen("/", width: 12, height: 5) { Prompt(text: $0, alignment: .bottom) }
        low.press("up")
        #expect(low.screen.lines == ["╭───────╮", "│ /copy │", "│ /help │", "╰───────╯", "  /"])
    }

    @Test(arguments: [
        ("tab", "/clear", 0), ("down down ret", "/copy", 0), ("ret", "/", 1), ("up ret ret", "/help", 1),
    ])
    func `a suggestion is taken by Tab, or by Return once it is chosen`(
        keys: String, text: String, submissions: Int
    ) {
        let field = EditingScreen("/", width: 12, height: 8) { Prompt(text: $0) }
        field.press(keys)
        #expect((field.model.text, field.model.submissions) == (text, submissions))
    }
}
