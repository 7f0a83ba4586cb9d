/// The selected part of a field's text, or the place of its caret.
public struct TextSelection: Equatable, Hashable, Sendable {
    /// The selected characters.
    public enum Indices: Equatable, Hashable, Sendable {
        /// One range, which is empty for a caret.
        case selection(Range<String.Index>)
        /// Several ranges. A field selects only the first.
        case multiSelection(RangeSet<String.Index>)
    }

    /// The selected characters.
    public var indices: Indices

    /// Selects a range. Indices beyond the text count as its end.
    public init(range: Range<String.Index>) {
        indices = .selection(range)
    }

    /// Selects ranges, of which a field takes the first.
    public init(ranges: RangeSet<String.Index>) {
        indices = .multiSelection(ranges)
    }

    /// Puts the caret at an index.
    public init(insertionPoint: String.Index) {
        self.init(range: insertionPoint..<insertionPoint)
    }

    /// Whether this is a caret, with nothing selected.
    public var isInsertion: Bool { range?.isEmpty ?? true }

    var range: Range<String.Index>? {
        switch indices {
        case .selection(let range): range
        case .multiSelection(let set): set.ranges.first
        }
    }
}

/// Where the caret of a field is. All counts start at 0.
public struct CaretPosition: Equatable, Sendable {
    /// The number of line breaks before it.
    public internal(set) var line: Int = 0
    /// The cells before it in that line, as if the line were not wrapped.
    public internal(set) var column: Int = 0
    /// Whether no row is above it, so that the up arrow has nowhere to go. A wrapped line has several rows.
    public internal(set) var isOnFirstRow: Bool = true
    /// Whether no row is below it.
    public internal(set) var isOnLastRow: Bool = true

    /// The position in an empty field.
    public init() {}
}
