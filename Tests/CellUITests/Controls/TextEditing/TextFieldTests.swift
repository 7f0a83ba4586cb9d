import CellLayouts
import TestSupport
import Testing

@MainActor struct TextFieldTests {
    @Test(arguments: [
        ("left left X", "one two, thrXee"), ("C-a C-f X C-e C-b Y", "oXne two, threYe"),
        ("M-b M-b X", "one Xtwo, three"), ("home M-f C-right X", "one twoX, three"),
        ("back home del C-d", "e two, thre"), ("C-w C-w", "one "), ("M-back M-back", "one "),
        ("home M-d", " two, three"), ("M-b C-u", "three"), ("M-b C-k home C-y", "threeone two, "),
        ("C-w C-w C-y C-y", "one two, threetwo, three"), ("home right C-t", "noe two, three"),
        ("M-b C-t", "one two,t hree"), ("C-j S-ret up", "one two, three"),
        ("spc a b spc c C-_", "one two, three ab "), ("back back C-_ X", "one two, threeX"),
        ("C-u C-_ M-_", ""), ("a left b C-/", "one two, threea"), ("C-_ M-_", "one two, three"),
    ])
    func `keys edit as in Emacs`(keys: String, result: String) {
        let field = EditingScreen("one two, three")
        field.press(keys)
        #expect(field.model.text == result)
    }

    @Test func `the caret moves by whole characters, and two cells over wide ones`() {
        let field = EditingScreen()
        field.screen.type("e")
        field.screen.type("\u{301}")
        field.screen.type("中👍🏽")
        #expect(field.cursor == [5, 0])
        field.press("left")
        #expect(field.cursor == [3, 0])
        field.press("left back")
        #expect(field.model.text == "中👍🏽")
        #expect(field.cursor == [0, 0])
    }

    @Test(arguments: [
        ("\u{E01}\u{E35}\u{E48}", "back", "\u{E01}\u{E35}"), ("a👍🏽", "back", "a"),
        ("漢字かなabc2", "M-back", "漢字かな"),
        ("漢字かなカナ", "M-back M-back", "漢字"), ("twoслова", "home M-d", "слова"),
    ])
    func `deleting follows the script`(text: String, keys: String, result: String) {
        let field = EditingScreen(text)
        field.press(keys)
        #expect(field.model.text == result)
    }

    @Test func `the title shows while the field is empty, or the prompt if there is one`() {
        let field = EditingScreen()
        #expect(field.screen.lines == ["Name"])
        field.press("x")
        #expect(field.screen.lines == ["x"])
        #expect(EditingScreen { TextField("Name", text: $0, prompt: Text("Ada")) }.screen.lines == ["Ada"])
    }

    @Test func `a long line scrolls to keep the caret in view`() {
        let field = EditingScreen("abcdefghij", width: 5)
        #expect((field.screen.lines, field.cursor) == (["ghij"], [4, 0]))
        field.press("back back")
        #expect((field.screen.lines, field.cursor) == (["efgh"], [4, 0]))
        field.press("left left left left")
        #expect((field.screen.lines, field.cursor) == (["defgh"], [1, 0]))
        field.screen.resize(width: 12, height: 1)
        #expect((field.screen.lines, field.cursor) == (["abcdefgh"], [4, 0]))
    }

    @Test func `without the focus a long line shows its start, and a click lands on what is shown`() {
        let field = EditingScreen("a中cdefghij", width: 6, height: 2) {
            let text = $0
            return VStack {
                Text("x").focusable()
                TextField("", text: text)
            }
        }
        #expect((field.screen.lines[1], field.cursor) == ("a中cd…", []))
        field.screen.click(x: 2, y: 1)
        field.press("X")
        #expect(field.model.text == "aX中cdefghij")
    }

    @Test func `a paste is one edit on one line, and submits nothing`() {
        let field = EditingScreen("> ")
        field.screen.paste("\u{FEFF}one\r\ntwo\tthree\n")
        #expect((field.model.text, field.model.submissions) == ("> one two three", 0))
        field.press("C-_")
        #expect(field.model.text == "> ")
    }

    @Test func `a change from outside keeps the caret by its text, and leaves nothing to undo`() {
        let field = EditingScreen("ab")
        field.press("c left")
        field.model.text = "123abc"
        field.press("C-_ X")
        #expect(field.model.text == "123abXc")
        field.model.text = ""
        field.screen.update()
        #expect((field.screen.lines, field.cursor) == (["Name"], [0, 0]))
    }

    @Test func `a binding may change or refuse what is typed`() {
        let field = EditingScreen { text in
            TextField(
                "",
                text: Binding(
                    get: { text.wrappedValue },
                    set: { text.wrappedValue = $0.uppercased().filter(\.isLetter) }))
        }
        field.press("a 1 c left 2 b")
        #expect((field.screen.lines, field.cursor) == (["ABC"], [2, 0]))
        field.press("C-_")
        #expect(field.model.text == "AC")
    }

    @Test func `a secure field shows a bullet a character, and hides where its words end`() {
        let field = EditingScreen("a 中b") { SecureField("Password", text: $0) }
        #expect((field.screen.lines, field.cursor) == (["••••"], [4, 0]))
        field.press("M-b")
        #expect(field.cursor == [0, 0])
    }

    @Test func `a growing field wraps, breaks lines on request and scrolls beyond its limit`() {
        let field = EditingScreen(height: 4) {
            TextField("", text: $0, axis: .vertical).lineLimit(1...3).probe("f")
        }
        #expect(field.screen.frame(of: "f")?.height == 1)
        field.screen.type("one two three")
        #expect(field.screen.frame(of: "f")?.height == 2)
        field.press("S-ret a C-j b ret")
        #expect((field.screen.lines, field.cursor) == (["three", "a", "b", ""], [1, 2]))
        #expect((field.model.text, field.model.submissions) == ("one two three\na\nb", 1))
    }

    @Test func `a lone field in a flow is as wide as in a stack`() {
        let field = EditingScreen(width: 30) { text in FlowLayout { TextField("", text: text).probe("f") } }
        #expect(field.screen.frame(of: "f")?.width == 30)
    }

    @Test func `in a form the title is a label, which a click focuses`() {
        let field = EditingScreen(width: 20, height: 2) { text in
            Form {
                TextField("Id", text: .constant("7"))
                TextField("Name", text: text, prompt: Text("Ada"))
            }
        }
        #expect(field.screen.lines == [" Id    7", " Name  Ada"])
        field.screen.click(x: 1, y: 1)
        #expect(field.cursor == [7, 1])
    }

    @Test func `trailing alignment leaves the last cell for the caret`() {
        let field = EditingScreen("12", width: 6) {
            TextField("", text: $0).multilineTextAlignment(.trailing)
        }
        #expect((field.screen.lines, field.cursor) == (["   12"], [5, 0]))
    }

    @Test func `a formatted value follows the text that parses, and is formatted again on Return`() {
        struct Amount: View {
            @State var amount = 5
            var body: some View {
                TextField("", value: $amount, format: .number.locale(Locale(identifier: "en_US")))
                Text("\(amount)").frame(maxWidth: .infinity, alignment: .leading)
            }
        }
        let screen = TestScreen(width: 30, height: 2) { Amount() }
        screen.press(.delete)
        #expect(screen.lines == ["", "5"])
        screen.type("1234")
        #expect(screen.lines == ["1234", "1234"])
        screen.press(.return)
        #expect(screen.lines == ["1,234", "1234"])
        screen.press("u", modifiers: .control)
        screen.paste(String(repeating: "9", count: 25))
        screen.press(.return)
        #expect(screen.lines == ["1,234", "1234"])
    }
}
