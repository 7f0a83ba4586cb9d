import CellGrid

/// Styled runs of text as paragraphs of glyphs. It is the half of text layout that does not depend on a width;
/// `TextLayout` is the other.
///
/// An index is an offset into the UTF-8 of all the runs together. A change shapes only the paragraphs that it touches.
struct ShapedText {
    /// What the text is for, which decides how line breaks and tabs are shown.
    enum Mode {
        case display
        /// As `display`, but a full last line is followed by an empty one, for the caret.
        case editor
        /// One paragraph, in which a tab is a space and a line break is a symbol.
        case singleLine
        /// One paragraph, with a bullet for each character.
        case secure

        var isMultiline: Bool { self == .display || self == .editor }
    }

    /// The style of the text from the end of the previous run to `end`.
    struct Run {
        let end: Int
        let style: TextStyle
    }

    /// The paragraphs that a change removed, and those that took their place.
    struct Replacement {
        let old: Range<Int>
        let new: Range<Int>
    }

    let mode: Mode
    private(set) var string: String = ""

    /// Empty for a string with no style.
    var runs: [Run] = []

    /// Never empty.
    private(set) var paragraphs: [Paragraph] = [Paragraph()]

    /// The width of the longest paragraph.
    private(set) var width: Int = 0
    private(set) var widestCharacter: Int = 1

    init(_ string: String = "", mode: Mode = .display) {
        self.mode = mode
        update(to: string)
    }

    init(_ text: Text) {
        mode = .display
        update(to: text)
    }

    /// The number of the paragraph that an index is in. The break that ends a paragraph belongs to it.
    func paragraphNumber(at index: Int) -> Int { paragraphs.partitioningIndex { $0.start > index } - 1 }

    // MARK: Changes

    /// Takes a text's strings and styles, and returns nil if the characters are as they were.
    @discardableResult
    mutating func update(to text: Text, format: TextFormat = TextFormat()) -> Replacement? {
        var (joined, styles): (String, [Run]) = ("", [])
        text.forEachRun(interpretingLiterals: format.interpretsLiterals) { string, style in
            joined += format.cased(string)
            styles.append(Run(end: joined.utf8.count, style: style))
        }
        defer { runs = styles }
        return update(to: joined)
    }

    /// Takes a string with no style, and returns nil if the characters are as they were.
    @discardableResult
    mutating func update(to newString: String) -> Replacement? {
        runs = []
        var newString: String = newString
        newString.makeContiguousUTF8()
        return TextChange(from: string, to: newString).map { update(to: newString, after: $0) }
    }

    /// Takes a string that is known to differ from the last by `change`.
    mutating func update(to newString: String, after change: TextChange) -> Replacement {
        let old: Range<Int> = paragraphNumber(at: change.start)..<paragraphNumber(at: change.oldEnd) + 1
        let isLast: Bool = old.upperBound == paragraphs.count
        let start: Int = paragraphs[old.lowerBound].start
        let end: Int = isLast ? newString.utf8.count : paragraphs[old.upperBound].start + change.shift
        let before: Measures = measures(of: old)
        string = newString
        var newCount: Int = 1
        let first: (content: Range<Int>, next: Int?) = paragraph(from: start)
        if old.count == 1, first.next == (isLast ? nil : end) {
            paragraphs[old.lowerBound].update(to: string[utf8: first.content], after: change, mode: mode)
        } else {
            let fresh: [Paragraph] = shapeParagraphs(from: start, before: isLast ? .max : end)
            paragraphs.replaceSubrange(old, with: fresh)
            newCount = fresh.count
        }
        let new: Range<Int> = old.lowerBound..<old.lowerBound + newCount
        paragraphs.withUnsafeMutableBufferPointer { [shift = change.shift] paragraphs in
            for number in new.upperBound..<paragraphs.count { paragraphs[number].start += shift }
        }
        updateMeasures(from: before, to: measures(of: new))
        return Replacement(old: old, new: new)
    }

    private func shapeParagraphs(from start: Int, before end: Int) -> [Paragraph] {
        var shaped: [Paragraph] = []
        var next: Int? = start
        while let start = next, start < end {
            let content: Range<Int>
            (content, next) = paragraph(from: start)
            shaped.append(Paragraph(string[utf8: content], start: start, mode: mode))
        }
        return shaped
    }

    private typealias Measures = (width: Int, widestCharacter: Int)

    private func measures(of numbers: Range<Int>) -> Measures {
        var most: Measures = (0, 1)
        for number in numbers {
            most.width = max(most.width, paragraphs[number].width)
            most.widestCharacter = max(most.widestCharacter, paragraphs[number].widestCharacter)
        }
        return most
    }

    /// The other paragraphs are looked at only if those that changed held a record, and no longer do.
    private mutating func updateMeasures(from old: Measures, to new: Measures) {
        let hasShrunk: Bool =
            old.width == width && new.width < width
            || old.widestCharacter == widestCharacter && new.widestCharacter < widestCharacter
        (width, widestCharacter) =
            hasShrunk
            ? measures(of: paragraphs.indices)
            : (max(width, new.width), max(widestCharacter, new.widestCharacter))
    }

    /// A paragraph's characters, and the start of the next paragraph if there is one.
    private func paragraph(from start: Int) -> (content: Range<Int>, next: Int?) {
        let lineBreak: Range<Int>? = mode.isMultiline ? string.firstLineBreak(from: start) : nil
        return (start..<(lineBreak?.lowerBound ?? string.utf8.count), lineBreak?.upperBound)
    }
}

extension Glyph {
    static var ellipsis: Glyph { Glyph(narrow: "…") }
}
