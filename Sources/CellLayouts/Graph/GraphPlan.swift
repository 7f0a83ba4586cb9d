/// All that a graph's picture takes from its edges alone: its separate parts, their layers and their order. It is
/// the slow step, and outlasts a change to the nodes' sizes.
struct GraphPlan {
    private struct Part {
        var nodes: [Int] = []
        var arcs: [Arc] = []
    }

    let nodeCount: Int
    let arcs: [Arc]
    private let parts: [(nodes: [Int], graph: LayeredGraph)]

    /// For each arc, its part and its number there. Repeated arcs share one.
    private let homes: [(part: Int, arc: Int)]

    init(nodeCount: Int, arcs: [Arc]) {
        (self.nodeCount, self.arcs) = (nodeCount, arcs)
        var parts: [Part] = []
        var places: [(part: Int, node: Int)] = []
        for (node, first) in GraphPlan.firstNodesOfParts(nodeCount: nodeCount, arcs: arcs).enumerated() {
            if first == node { parts.append(Part()) }
            let part: Int = first == node ? parts.count - 1 : places[first].part
            places.append((part, parts[part].nodes.count))
            parts[part].nodes.append(node)
        }
        var numbers: [Arc: Int] = [:]
        homes = arcs.map { arc in
            let part: Int = places[arc.source].part
            if let number = numbers[arc] { return (part, number) }
            numbers[arc] = parts[part].arcs.count
            parts[part].arcs.append(Arc(source: places[arc.source].node, target: places[arc.target].node))
            return (part, parts[part].arcs.count - 1)
        }
        self.parts = parts.map { ($0.nodes, LayeredGraph(nodeCount: $0.nodes.count, arcs: $0.arcs)) }
    }

    /// For each node, the first of those that it is connected to.
    private static func firstNodesOfParts(nodeCount: Int, arcs: [Arc]) -> [Int] {
        var leaders: [Int] = Array(0..<nodeCount)
        func leader(of start: Int) -> Int {
            var node: Int = start
            while leaders[node] != node {
                leaders[node] = leaders[leaders[node]]
                node = leaders[node]
            }
            return node
        }
        for arc in arcs {
            let (one, other): (Int, Int) = (leader(of: arc.source), leader(of: arc.target))
            leaders[max(one, other)] = min(one, other)
        }
        return (0..<nodeCount).map(leader)
    }

    /// Draws each part, and sets the parts side by side. Many of them wrap, as words do.
    func diagram(sizes: [Diagram.Size], spacing: GraphSpacing) -> Diagram {
        var pieces: [Diagram] = parts.map {
            $0.graph.diagram(sizes: $0.nodes.map { sizes[$0] }, spacing: spacing)
        }
        let gap = Diagram.Size(width: max(spacing.node, spacing.linePitch - 1), height: spacing.trackPitch)
        let area: Double = pieces.reduce(0) {
            $0 + Double($1.size.width + gap.width) * Double($1.size.height + gap.height)
        }
        let pleasingWidth = Int(
            (area * 2 * Double(spacing.linePitch) / Double(spacing.trackPitch)).squareRoot())
        let lineWidth: Int = max(
            pieces.map(\.size.width).max() ?? 0, pleasingWidth, 80 / spacing.trackPitch / spacing.trackPitch)
        var whole = Diagram(origins: Array(repeating: Diagram.Point(x: 0, y: 0), count: nodeCount))
        var corner = Diagram.Point(x: 0, y: 0)
        for index in pieces.indices {
            let size: Diagram.Size = pieces[index].size
            if corner.x + size.width > lineWidth {
                corner = Diagram.Point(x: 0, y: whole.size.height + gap.height)
            }
            pieces[index].move(by: corner)
            for (node, origin) in zip(parts[index].nodes, pieces[index].origins) {
                whole.origins[node] = origin
            }
            whole.size.width = max(whole.size.width, corner.x + size.width)
            whole.size.height = max(whole.size.height, corner.y + size.height)
            corner.x += size.width + gap.width
        }
        whole.routes = homes.map { pieces[$0.part].routes[$0.arc] }
        return whole
    }
}
