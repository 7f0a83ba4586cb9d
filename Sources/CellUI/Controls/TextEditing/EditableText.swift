/// The string in a field. A position in it is a count of UTF-8 bytes, so finding one costs nothing however long the
/// text is.
struct EditableText {
    private(set) var string: String

    init(_ string: String) {
        self.string = string
        self.string.makeContiguousUTF8()
    }

    var end: Int { string.utf8.count }

    subscript(range: Range<Int>) -> Substring { string[utf8: range] }

    func character(after position: Int) -> Character? { self[position..<end].first }

    func character(before position: Int) -> Character? { self[0..<position].last }

    /// The first position from `position` on that is not inside a character.
    func boundary(from position: Int) -> Int {
        var position: Int = min(position, end)
        while position < end, string.index(utf8: position).samePosition(in: string) == nil { position += 1 }
        return position
    }

    /// The position of an index, which may be from another string.
    func position(of index: String.Index) -> Int {
        boundary(from: string.utf8.distance(from: string.startIndex, to: min(index, string.endIndex)))
    }

    func indices(of range: Range<Int>) -> Range<String.Index> {
        string.index(utf8: range.lowerBound)..<string.index(utf8: range.upperBound)
    }

    /// What ends the first line, so that an edit does not mix two kinds of line ending.
    var lineEnding: String {
        let bytes: String.UTF8View = string.utf8
        return bytes.firstIndex(of: .lineFeed).map { bytes[..<$0].last == .carriageReturn } == true
            ? "\r\n" : "\n"
    }

    // MARK: Editing

    mutating func apply(_ edit: TextEdit) {
        string.replaceSubrange(
            string.index(utf8: edit.start)..<string.index(utf8: edit.oldEnd), with: edit.inserted)
    }

    /// The smallest edit that turns this into `other`, or nil if their bytes are the same.
    func difference(to other: EditableText) -> TextEdit? {
        TextChange(from: string, to: other.string).map {
            TextEdit(
                start: $0.start, removed: String(self[$0.start..<$0.oldEnd]),
                inserted: String(other[$0.start..<$0.newEnd]))
        }
    }
}

/// The replacement of one stretch of text.
struct TextEdit {
    var start: Int
    var removed: String
    var inserted: String

    var oldEnd: Int { start + removed.utf8.count }
    var newEnd: Int { start + inserted.utf8.count }
    var change: TextChange { TextChange(start: start, oldEnd: oldEnd, newEnd: newEnd) }
    var inverse: TextEdit { TextEdit(start: start, removed: inserted, inserted: removed) }

    /// Where a position ends up. One in the replaced stretch, or where text is inserted, goes after the new text.
    func moving(_ position: Int) -> Int {
        position >= oldEnd ? position + newEnd - oldEnd : position > start ? newEnd : position
    }
}
