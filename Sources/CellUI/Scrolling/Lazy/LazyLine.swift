/// The subviews that lie side by side at one place along a lazy container's axis.
struct LazyLine {
    /// The most that a line or a gap counts for, so that a container stays short enough to be placed.
    static var longest: CGFloat { .maxLength * 0.02 }

    let indices: Range<Int>
    let nodes: [LayoutNode]

    /// Whether this is a header or a footer, which takes the whole breadth of a grid.
    let spans: Bool
    var stretch: Stretch

    func moved(to start: CGFloat) -> LazyLine {
        var line: LazyLine = self
        line.stretch.start = start
        return line
    }
}

/// Guesses the length of lines that are not built.
struct LazyEstimate {
    /// Both ends together must stay within the longest length that can be placed.
    private static var longest: CGFloat { .maxLength * 0.4 }

    /// A line and the gap after it, in whole cells.
    private var pitch: CGFloat = 1
    private var samples: Int = 0

    func length(ofLines count: Int) -> CGFloat { min(CGFloat(count) * pitch, LazyEstimate.longest) }

    /// Keeps its guess unless there are more lines to go by than before, so that lengths do not change at
    /// every step.
    mutating func learn(from lines: [LazyLine], spacing: CGFloat) {
        guard lines.count > samples else { return }
        samples = lines.count
        let median: CGFloat = lines.map(\.stretch.length).sorted()[(lines.count - 1) / 2]
        pitch = CGFloat(max((median + spacing).snappedCell, 1))
    }

    mutating func forget() {
        samples = 0
    }
}
