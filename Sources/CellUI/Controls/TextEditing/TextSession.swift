import CellGrid

/// The editing of one binding: its text, the selection, what can be undone and what is in view.
@MainActor struct TextSession {
    var binding: Binding<String> = .constant("")
    let kind: TextInputKind

    /// Whether what is typed stays as it is until editing ends, whatever the binding makes of it.
    var keepsDraft: Bool = false
    var viewport: TextViewport
    private(set) var text: EditableText = EditableText("")
    private(set) var caret: Int = 0

    /// The end of the selection that stays where it is. With nothing selected, it is at the caret.
    private(set) var anchor: Int = 0

    /// What the binding last gave.
    private var bound: EditableText = EditableText("")
    private var history: EditHistory = EditHistory()
    var killRing: KillRing = KillRing()

    /// What the last command left for the next, if that is of the same sort.
    var sequel: Sequel?

    enum Sequel {
        /// The column that moving up and down aims for.
        case column(Int)
        case kill
        case yank(Range<Int>)
    }

    init(kind: TextInputKind) {
        self.kind = kind
        viewport = TextViewport(mode: kind.textMode)
    }

    // MARK: Changes from outside

    /// Takes the binding's value, and returns whether it had changed.
    mutating func adopt(_ value: String) -> Bool {
        let latest = EditableText(value)
        guard TextChange(from: bound.string, to: latest.string) != nil else { return false }
        bound = latest
        discardDraft()
        return true
    }

    /// Shows what the binding holds. The text may now be another document's, so nothing is left to undo.
    mutating func discardDraft() {
        guard let edit = text.difference(to: bound) else { return }
        let position: Int = caret == text.end ? bound.end : edit.moving(caret)
        let keptAnchor: Int? =
            selection.upperBound < edit.start || selection.lowerBound > edit.oldEnd
            ? edit.moving(anchor) : nil
        (text, history, sequel) = (bound, EditHistory(), nil)
        textDidChange(by: edit, caret: position)
        if let keptAnchor { anchor = text.boundary(from: keptAnchor) }
    }

    // MARK: The selection

    var selection: Range<Int> { min(anchor, caret)..<max(anchor, caret) }

    /// Moves the caret. With no anchor, nothing is selected afterwards.
    mutating func select(from newAnchor: Int? = nil, to position: Int) {
        (anchor, caret, sequel) = (newAnchor ?? position, position, nil)
        history.closeStep()
    }

    /// What a click selects: no text, or for a double click a word, or for a triple click a line.
    func range(at cell: GridPoint, clickCount: Int) -> Range<Int> {
        let position: Int = viewport.position(at: cell)
        guard clickCount > 1 else { return position..<position }
        guard kind != .secure else { return 0..<text.end }
        guard clickCount > 2 else { return text.string.word(at: position) }
        return TextMotion.lineStart.target(
            from: position, in: text)..<TextMotion.lineEnd.target(from: position, in: text)
    }

    // MARK: Editing

    /// A single line takes line breaks and tabs as spaces, and drops the breaks at the ends.
    mutating func paste(_ pasted: String) {
        let all: String.UTF8View = pasted.utf8
        var bytes: [UInt8] = Array(all.dropFirst(pasted.unicodeScalars.first == "\u{FEFF}" ? 3 : 0))
        if !kind.isMultiline {
            bytes = bytes.split(separator: .lineFeed).joined(separator: [UInt8(ascii: " ")]).map {
                $0 == UInt8(ascii: "\t") ? UInt8(ascii: " ") : $0
            }
        } else if text.lineEnding == "\r\n" {
            bytes = bytes.flatMap { $0 == .lineFeed ? [.carriageReturn, .lineFeed] : [$0] }
        }
        replace(selection, with: String(decoding: bytes, as: UTF8.self))
    }

    mutating func replace(_ range: Range<Int>, with string: String, isKeystroke: Bool = false) {
        sequel = nil
        guard !range.isEmpty || !string.isEmpty else { return }
        let caretBefore: Int = caret
        let edit = TextEdit(start: range.lowerBound, removed: String(text[range]), inserted: string)
        if let made = commit(edit, caret: edit.newEnd) {
            history.record(made, caretBefore: caretBefore, isKeystroke: isKeystroke)
        }
    }

    mutating func undo() {
        if let step = history.undo() { replay(step.edit.inverse, caret: step.caretBefore) }
    }

    mutating func redo() {
        if let step = history.redo() { replay(step.edit, caret: step.edit.newEnd) }
    }

    private mutating func replay(_ edit: TextEdit, caret: Int) {
        var expected: EditableText = text
        expected.apply(edit)
        _ = commit(edit, caret: caret)
        // The other steps fit only the text that they were made from.
        if text.difference(to: expected) != nil { history = EditHistory() }
    }

    /// Writes an edit to the binding, which may change or refuse it, and returns the edit that came of it.
    private mutating func commit(_ edit: TextEdit, caret position: Int) -> TextEdit? {
        var proposed: EditableText = text
        proposed.apply(edit)
        binding.wrappedValue = proposed.string
        bound = EditableText(binding.wrappedValue)
        guard !keepsDraft, let correction = proposed.difference(to: bound) else {
            text = proposed
            textDidChange(by: edit, caret: position)
            return edit
        }
        guard let made = text.difference(to: bound) else { return nil }
        text = bound
        textDidChange(by: made, caret: position == proposed.end ? text.end : correction.moving(position))
        return made
    }

    private mutating func textDidChange(by edit: TextEdit, caret position: Int) {
        caret = text.boundary(from: position)
        anchor = caret
        viewport.update(to: text, after: edit)
    }
}
