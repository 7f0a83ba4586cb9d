import CellGrid

/// The editing of one binding: its text, the caret, what can be undone and what is in view.
@MainActor struct TextSession {
    var binding: Binding<String> = .constant("")
    let kind: TextInputKind

    /// Whether what is typed stays as it is until editing ends, whatever the binding makes of it.
    var keepsDraft: Bool = false
    var viewport: TextViewport
    private(set) var text: EditableText = EditableText("")
    private(set) var caret: Int = 0

    /// What the binding last gave.
    private var bound: EditableText = EditableText("")
    private var history: EditHistory = EditHistory()
    private var killed: String = ""

    // What the last command leaves for the next, if that is of the same sort.
    private var goalColumn: Int?
    private var wasKill: Bool = false

    init(kind: TextInputKind) {
        self.kind = kind
        viewport = TextViewport(mode: kind.textMode)
    }

    // MARK: Changes from outside

    /// Takes the binding's value, and returns whether it had changed.
    mutating func adopt(_ value: String) -> Bool {
        let latest: EditableText = EditableText(value)
        guard bound.difference(to: latest) != nil else { return false }
        bound = latest
        discardDraft()
        return true
    }

    /// Shows what the binding holds. The text may now be another document's, so nothing is left to undo.
    mutating func discardDraft() {
        guard let edit = text.difference(to: bound) else { return }
        let position: Int = caret == text.end ? bound.end : edit.moving(caret)
        (text, history, goalColumn) = (bound, EditHistory(), nil)
        textDidChange(by: edit, caret: position)
    }

    // MARK: Commands

    /// Returns whether the command had a use here.
    mutating func perform(_ command: EditCommand) -> Bool {
        let column: Int? = goalColumn.take()
        let followsKill: Bool = exchange(&wasKill, with: false)
        switch command {
        case .type(let character): replace(caret..<caret, with: String(character), isKeystroke: true)
        case .breakLine: replace(caret..<caret, with: text.lineEnding, isKeystroke: true)
        case .move(let motion):
            moveCaret(to: motion.target(from: caret, in: text))
            return text.end > 0
        case .moveRows(let count): return moveCaret(rows: count, toward: column)
        case .movePages(let count):
            return moveCaret(rows: count * max(viewport.size.height - 1, 1), toward: column)
        case .delete(let motion): replace(range(to: motion), with: "", isKeystroke: true)
        case .kill(let motion): kill(range(to: motion), addingToLast: followsKill)
        case .yank: replace(caret..<caret, with: killed)
        case .transpose: transpose()
        case .undo: if let step = history.undo() { replay(step.edit.inverse, caret: step.caretBefore) }
        case .redo: if let step = history.redo() { replay(step.edit, caret: step.edit.newEnd) }
        case .submit: return false
        }
        return true
    }

    /// A single line takes line breaks and tabs as spaces, and drops the breaks at the ends.
    mutating func paste(_ pasted: String) {
        (goalColumn, wasKill) = (nil, false)
        let all: String.UTF8View = pasted.utf8
        var bytes: [UInt8] = Array(all.dropFirst(pasted.unicodeScalars.first == "\u{FEFF}" ? 3 : 0))
        if !kind.isMultiline {
            bytes = bytes.split(separator: .lineFeed).joined(separator: [UInt8(ascii: " ")]).map {
                $0 == UInt8(ascii: "\t") ? UInt8(ascii: " ") : $0
            }
        } else if text.lineEnding == "\r\n" {
            bytes = bytes.flatMap { $0 == .lineFeed ? [.carriageReturn, .lineFeed] : [$0] }
        }
        replace(caret..<caret, with: String(decoding: bytes, as: UTF8.self))
    }

    mutating func moveCaret(to cell: GridPoint) {
        (goalColumn, wasKill) = (nil, false)
        moveCaret(to: viewport.position(at: cell))
    }

    private mutating func moveCaret(to position: Int) {
        caret = position
        history.closeStep()
    }

    private mutating func moveCaret(rows count: Int, toward column: Int?) -> Bool {
        guard let cell = viewport.cell(of: caret) else { return false }
        goalColumn = column ?? cell.x
        guard viewport.line(atRow: cell.y + count.signum()) != nil else { return false }
        moveCaret(to: viewport.position(at: GridPoint(x: column ?? cell.x, y: cell.y + count)))
        return true
    }

    private func range(to motion: TextMotion) -> Range<Int> {
        let target: Int = motion.target(from: caret, in: text)
        return min(caret, target)..<max(caret, target)
    }

    private mutating func kill(_ range: Range<Int>, addingToLast: Bool) {
        wasKill = addingToLast || !range.isEmpty
        guard !range.isEmpty else { return }
        let earlier: String = addingToLast ? killed : ""
        killed = range.lowerBound < caret ? text[range] + earlier : earlier + text[range]
        replace(range, with: "")
    }

    /// Swaps the characters on either side of the caret, or at the end of a line the two before it.
    private mutating func transpose() {
        let isAtEnd: Bool = text.character(after: caret)?.isNewline != false
        let middle: Int = isAtEnd ? TextMotion.characterBack.target(from: caret, in: text) : caret
        guard let left = text.character(before: middle), let right = text.character(after: middle) else {
            return
        }
        replace(middle - left.utf8.count..<middle + right.utf8.count, with: String([right, left]))
    }

    // MARK: Editing

    private mutating func replace(_ range: Range<Int>, with string: String, isKeystroke: Bool = false) {
        guard !range.isEmpty || !string.isEmpty else { return }
        let caretBefore: Int = caret
        let edit: TextEdit = TextEdit(start: range.lowerBound, removed: String(text[range]), inserted: string)
        if let made = commit(edit, caret: edit.newEnd) {
            history.record(made, caretBefore: caretBefore, isKeystroke: isKeystroke)
        }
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
        viewport.update(to: text, after: edit)
    }
}
