/// What a key means in a field.
enum EditCommand: Equatable {
    case type(Character)
    case move(TextMotion)
    case moveRows(Int)
    case movePages(Int)
    case delete(TextMotion)
    /// Deletes, and keeps the text for `yank`.
    case kill(TextMotion)
    /// Inserts what was last killed, and replaces that with the piece before it.
    case yank, yankOlder
    case selectAll, copy, cut
    case indent, outdent
    case transpose, undo, redo
    case submit, breakLine

    private static let plain: [KeyEquivalent: EditCommand] = [
        .leftArrow: .move(.characterBack), .rightArrow: .move(.characterForward), .upArrow: .moveRows(-1),
        .downArrow: .moveRows(1), .home: .move(.lineStart), .end: .move(.lineEnd), .pageUp: .movePages(-1),
        .pageDown: .movePages(1), .delete: .delete(.keystrokeBack),
        .deleteForward: .delete(.characterForward),
        .return: .submit, .tab: .indent,
    ]

    /// These keys mean the same with Control as with Alt, since terminals differ in which they report.
    private static let byWord: [KeyEquivalent: EditCommand] = [
        .leftArrow: .move(.wordBack), .rightArrow: .move(.wordForward), .delete: .kill(.wordBack),
        .deleteForward: .kill(.wordForward), .home: .move(.textStart), .end: .move(.textEnd),
    ]

    private static let withControl: [KeyEquivalent: EditCommand] = [
        "a": .move(.lineStart), "e": .move(.lineEnd), "b": .move(.characterBack),
        "f": .move(.characterForward),
        "p": .moveRows(-1), "n": .moveRows(1), "h": .delete(.keystrokeBack), "d": .delete(.characterForward),
        "k": .kill(.restOfLine), "u": .kill(.lineStart), "w": .kill(.blankWordBack), "y": .yank,
        "t": .transpose,
        "j": .breakLine, "_": .undo, "/": .undo, "c": .copy, "x": .cut,
    ]

    private static let withOption: [KeyEquivalent: EditCommand] = [
        "b": .move(.wordBack), "f": .move(.wordForward), "d": .kill(.wordForward), "<": .move(.textStart),
        ">": .move(.textEnd), "_": .redo, "/": .redo, .return: .breakLine, "y": .yankOlder, "a": .selectAll,
        "w": .copy,
    ]

    /// The command for a key, or nil if a field of this kind leaves the key to others.
    init?(_ press: KeyPress, in kind: TextInputKind) {
        guard let command = EditCommand.command(for: press) else { return nil }
        switch command {
        case .moveRows where !kind.isMultiline, .movePages where !kind.isMultiline,
            .breakLine where !kind.isMultiline:
            return nil
        case .submit where kind == .editor: self = .breakLine
        case .move(let motion) where kind == .secure: self = .move(motion.concealed)
        case .kill(let motion) where kind == .secure, .delete(let motion) where kind == .secure:
            self = .delete(motion.concealed)
        default: self = command
        }
    }

    private static func command(for press: KeyPress) -> EditCommand? {
        if press.isTyping { return .type(press.key.character) }
        switch press.modifiers {
        case []: return plain[press.key]
        case .shift:
            return press.key == .return ? .breakLine : press.key == .tab ? .outdent : plain[press.key]
        case [.shift, .control], [.shift, .option]:
            return if case .move(let motion) = byWord[press.key] { .move(motion) } else { nil }
        case .control: return withControl[press.key] ?? byWord[press.key]
        case .option: return withOption[press.key] ?? byWord[press.key]
        default: return nil
        }
    }
}
