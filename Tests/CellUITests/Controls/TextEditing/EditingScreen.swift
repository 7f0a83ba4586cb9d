import TestSupport

/// A screen with one place to type, and the text that it is bound to.
@MainActor final class EditingScreen {
    @Observable final class Model {
        var text = ""
        var submissions = 0
    }

    let model = Model()
    let screen: TestScreen

    init(_ text: String = "", width: Int = 10, height: Int = 1, _ content: (Binding<String>) -> some View) {
        model.text = text
        let view = content(Bindable(model).text).onSubmit { [model] in model.submissions += 1 }
        screen = TestScreen(width: width, height: height) {
            view.frame(maxHeight: .infinity, alignment: .top)
        }
    }

    convenience init(_ text: String = "", width: Int = 10) {
        self.init(text, width: width) { TextField("Name", text: $0) }
    }

    /// Presses keys written as Emacs writes them, such as "C-a M-f left x".
    func press(_ keys: String) {
        let named: [Substring: KeyEquivalent] = [
            "left": .leftArrow, "right": .rightArrow, "up": .upArrow, "down": .downArrow, "home": .home,
            "end": .end, "back": .delete, "del": .deleteForward, "ret": .return, "spc": .space,
            "pgup": .pageUp, "tab": .tab, "esc": .escape,
        ]
        let prefixes: [Substring: EventModifiers] = ["C-": .control, "M-": .option, "S-": .shift]
        for word in keys.split(separator: " ") {
            let modifiers = prefixes[word.prefix(2)]
            let name = word.dropFirst(modifiers == nil ? 0 : 2)
            screen.press(named[name] ?? KeyEquivalent(Character(String(name))), modifiers: modifiers ?? [])
        }
    }

    var cursor: [Int] { screen.cursor.map { [Int($0.x), Int($0.y)] } ?? [] }
}
