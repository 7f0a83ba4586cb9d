import CellGrid

/// What a painter draws with.
struct Pen {
    /// A resolved ink.
    var ink: Ink

    /// The cells that a gradient spreads over.
    var frame: GridRect
    var attributes: CellAttributes = []

    /// A resolved ink for the cells behind the glyphs. With none, they keep the colour that they have.
    var highlight: Ink?

    /// Whether a colour that could hardly be read on the cell behind it is made lighter or darker.
    var keepsLegible: Bool = false

    /// Whether the pen draws alike in every cell.
    var isUniform: Bool { ink.isSolid && highlight?.isSolid != false }

    func sample(_ ink: Ink, at point: GridPoint) -> (pigment: Pigment, opacity: Double) {
        ink.sample(at: CGPoint(x: CGFloat(point.x) + 0.5, y: CGFloat(point.y) + 0.5), in: frame)
    }
}

extension Pen {
    /// A pen of `ink` as the node's environment resolves it, spread over the node's frame.
    @MainActor init(_ ink: Ink, for node: LayoutNode) {
        self.init(ink: ink.resolved(in: node.environment), frame: node.cellFrame)
    }
}
