/// A way from the caret to another place in the text, for moving there or deleting up to there.
enum TextMotion {
    case characterBack, characterForward
    /// What Backspace deletes: a character, or only its last mark in scripts where marks are typed one by one.
    case keystrokeBack
    case wordBack, wordForward
    /// Back over a run of anything but blanks, as a shell's Ctrl-W goes.
    case blankWordBack
    case lineStart, lineEnd
    /// To the end of the line, or from there over the line break.
    case restOfLine
    case textStart, textEnd

    /// The motion to use where the words and lines of a text are not shown, and must not be given away.
    var concealed: TextMotion {
        switch self {
        case .characterBack, .characterForward: self
        case .keystrokeBack: .characterBack
        case .wordBack, .blankWordBack, .lineStart, .textStart: .textStart
        case .wordForward, .lineEnd, .restOfLine, .textEnd: .textEnd
        }
    }

    func target(from caret: Int, in text: EditableText) -> Int {
        switch self {
        case .characterBack: caret - (text.character(before: caret)?.utf8.count ?? 0)
        case .characterForward: caret + (text.character(after: caret)?.utf8.count ?? 0)
        case .keystrokeBack: caret - (text.character(before: caret)?.lastKeystrokeLength ?? 0)
        case .wordBack: caret - text[0..<caret].reversed().lengthThroughWord
        case .wordForward: caret + text[caret..<text.end].lengthThroughWord
        case .blankWordBack: startOfBlankWord(from: caret, in: text)
        case .lineStart: caret - text[0..<caret].utf8.reversed().prefix { $0 != .lineFeed }.count
        case .lineEnd: endOfLine(from: caret, in: text)
        case .restOfLine:
            max(endOfLine(from: caret, in: text), TextMotion.characterForward.target(from: caret, in: text))
        case .textStart: 0
        case .textEnd: text.end
        }
    }

    private func startOfBlankWord(from caret: Int, in text: EditableText) -> Int {
        let before: Substring = text[0..<caret]
        let wordEnd: String.Index = before.lastIndex { !$0.isWhitespace } ?? before.startIndex
        return before[..<wordEnd].lastIndex(where: \.isWhitespace).map { before[...$0].utf8.count } ?? 0
    }

    private func endOfLine(from caret: Int, in text: EditableText) -> Int {
        let line: Substring.UTF8View = text[caret..<text.end].utf8.prefix { $0 != .lineFeed }
        let stop: Int = caret + line.count
        return stop < text.end && line.last == .carriageReturn ? stop - 1 : stop
    }
}

extension Character {
    /// From Hebrew to the scripts of South and South-East Asia, a key is a scalar. Elsewhere it is a whole character.
    fileprivate var lastKeystrokeLength: Int {
        guard let first = unicodeScalars.first, let last = unicodeScalars.last else { return 0 }
        return (0x590..<0x1100).contains(first.value) || (0x1780..<0x1D00).contains(first.value)
            ? last.utf8.count : utf8.count
    }
}
