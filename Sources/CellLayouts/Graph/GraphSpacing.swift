/// The gaps in a graph's picture, in cells. They differ between the axes, since cells are tall.
struct GraphSpacing: Equatable {
    /// Between the nodes of a layer.
    let node: Int
    /// The least between two layers.
    let layer: Int
    /// From one line to the next, where they run along the axis.
    let linePitch: Int
    /// From one line to the next, where they run across it.
    let trackPitch: Int
    /// How far a line runs straight from a node before it may turn.
    let margin: Int

    init(isVertical: Bool, node: Int? = nil, layer: Int? = nil) {
        self.node = node ?? (isVertical ? 2 : 1)
        self.layer = layer ?? (isVertical ? 2 : 4)
        (linePitch, trackPitch, margin) = isVertical ? (2, 1, 0) : (1, 2, 1)
    }
}
