import CellGrid

/// One cell that shows a fraction as a pie, or spins if there is none.
struct Dial: PrimitiveView {
    let fraction: Double?

    func makeNode(in parent: Node) -> DialNode { DialNode(parent: parent) }

    func update(_ node: DialNode) {
        if exchange(&node.fraction, with: fraction) != fraction { node.setNeedsPaint() }
    }
}

final class DialNode: TickingNode {
    private static let spinner: [Unicode.Scalar] = Array("⠋⠙⠸⢰⣠⣄⡆⠇".unicodeScalars)
    private static let asciiSpinner: [Unicode.Scalar] = Array(#"|/-\"#.unicodeScalars)
    private static let pie: [Unicode.Scalar] = Array("○◔◑◕●".unicodeScalars)

    var fraction: Double?

    override func measure(_ proposal: ProposedViewSize) -> CGSize { CGSize(width: 1, height: 1) }

    override func describe(_ semantics: inout Semantics) {
        semantics.describeProgress(fraction)
    }

    override func paint(_ painter: Painter) {
        let frames: [Unicode.Scalar] = environment.isASCIIOnly ? DialNode.asciiSpinner : DialNode.spinner
        let scalar: Unicode.Scalar =
            fraction.map { DialNode.pie[CGFloat($0.clampedFraction * 4).wholeCells] }
            ?? frames[tick() % frames.count]
        painter.put(Glyph(narrow: scalar), at: cellFrame.origin, pen: Pen(Color.accentColor._ink, for: self))
    }
}
