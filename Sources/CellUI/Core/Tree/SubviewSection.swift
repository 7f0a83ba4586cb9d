/// A run of a container's subviews that belong together. Those around its body are its header and footer.
struct SubviewSection {
    let whole: Range<Int>
    let body: Range<Int>

    var hasHeader: Bool { whole.lowerBound < body.lowerBound }
    var hasFooter: Bool { body.upperBound < whole.upperBound }
}
