/// The subviews that lie side by side at one place along a lazy container's axis.
struct LazyLine {
    /// The most that a line or a gap counts for, so that a container stays short enough to be placed.
    static var longest: CGFloat { .maxLength * 0.02 }

    let indices: Range<Int>

    /// The subviews. It is empty from a change of the data until the next placement.
    var nodes: [LayoutNode]

    /// Whether this is a header or a footer, which takes the whole breadth of a grid.
    let spans: Bool
    var stretch: Stretch

    func moved(to start: CGFloat) -> LazyLine {
        var line: LazyLine = self
        line.stretch.start = start
        return line
    }
}
