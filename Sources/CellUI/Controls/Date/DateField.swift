/// A date as a row of numbers, each of which can be stepped or typed.
struct DateField: View {
    let editor: DateEditor
    let parts: [DatePart]
    let open: () -> Void
    @BuiltInState private var position: Int = 0

    /// The digits of a part that is not yet complete.
    @BuiltInState private var typed: String = ""

    /// Whether the last key completed a part, so that a separator after it is only that.
    @BuiltInState private var awaitsSeparator: Bool = false

    private var part: DatePart { parts[min(position, parts.count - 1)] }

    var body: some View {
        let value: String = parts.map { separator(before: $0) + editor.text(of: $0) }.joined()
        Control(role: .picker, value: value, action: commitAndOpen, onKey: handle) { state in
            let isFocused: Bool = state.contains(.focused)
            HStack(spacing: 0) {
                ForEach(parts, id: \.self) { shown in
                    Text(separator(before: shown)).foregroundStyle(.secondary)
                    Text(text(of: shown)).controlLook(shown == part ? state : [])
                }
                Text(verbatim: " ▾").foregroundStyle(.tint)
            }
            .fixedSize().frame(minWidth: 0, alignment: .leading).clipped()
            .bracketed(isFocused ? Color.accentColor : .secondary)
            .modifier(FocusLossAction(action: finishEditing))
        }
    }

    private func separator(before shown: DatePart) -> String { shown == parts[0] ? "" : shown.separator }

    private func text(of shown: DatePart) -> String {
        shown == part && !typed.isEmpty
            ? typed.padding(toLength: shown.digits, withPad: "_", startingAt: 0) : editor.text(of: shown)
    }

    private func handle(_ press: KeyPress) -> Bool {
        let followsPart: Bool = awaitsSeparator
        awaitsSeparator = false
        if press.isTyping, let digit = press.key.character.wholeNumberValue, digit < 10 {
            typed += String(digit)
            awaitsSeparator = typed.count == part.digits && move(by: 1)
        } else if press.isTyping, "-/.: ".contains(press.key.character), followsPart || !typed.isEmpty {
            if !followsPart { move(by: 1) }
        } else if press.isTyping, let step = press.adjustment(in: .leftToRight) {
            commit()
            editor.step(part, by: step)
        } else if let step = press.stepAcross(in: .leftToRight) {
            return move(by: step)
        } else if press.key == .delete || press.key == .escape, !typed.isEmpty {
            typed = press.key == .delete ? String(typed.dropLast()) : ""
        } else {
            return false
        }
        return true
    }

    /// Goes to another part, and returns whether there was one.
    @discardableResult
    private func move(by step: Int) -> Bool {
        commit()
        guard parts.indices.contains(position + step) else { return false }
        position += step
        return true
    }

    private func commit() {
        if let number = Int(typed) { editor.set(part, to: number) }
        typed = ""
    }

    private func commitAndOpen() {
        if typed.isEmpty { open() } else { commit() }
    }

    private func finishEditing() {
        commit()
        position = 0
    }
}

private struct FocusLossAction: ViewModifier {
    let action: () -> Void
    @Environment(\.isFocused) private var isFocused: Bool

    func body(content: Content) -> some View {
        content.onChange(of: isFocused) { if !isFocused { action() } }
    }
}
