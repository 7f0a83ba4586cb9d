/// Chooses where each vertex stands in its layer, so that lines are short and straight and the picture narrow.
struct Columns {
    private typealias Constraint = NetworkSimplex.Constraint

    /// In a graph with more vertices than this, trunks never bend, which leaves far fewer variables.
    private static var bendingLimit: Int { 400 }

    private let graph: LayeredGraph
    private let ports: Ports
    private let spacing: GraphSpacing

    /// The left edge of each vertex.
    private(set) var lefts: [Int] = []

    init(_ graph: LayeredGraph, ports: Ports, spacing: GraphSpacing) {
        (self.graph, self.ports, self.spacing) = (graph, ports, spacing)
        solve()
        for layer in graph.layers.reversed() + graph.layers {
            for place in layer.indices where layer[place] < graph.nodeCount { center(at: place, in: layer) }
        }
    }

    /// The least distance between the left edges of two neighbours.
    private func distance(from left: Int, to right: Int) -> Int {
        let isBetweenNodes: Bool = left < graph.nodeCount && right < graph.nodeCount
        let hasFlank: Bool = ports.spans[right].lowerBound < 0
        let gap: Int =
            isBetweenNodes ? max(spacing.node, hasFlank ? spacing.linePitch - 1 : 0) : spacing.linePitch - 1
        return ports.spans[left].upperBound + 1 + gap - ports.spans[right].lowerBound
    }

    private mutating func solve() {
        let bends: Bool = graph.vertices.count <= Columns.bendingLimit
        let variables: [Int] = bends ? Array(graph.vertices.indices) : graph.vertices.map(\.block)
        let leftWall: Int = bends ? graph.vertices.count : graph.blockCount
        var count: Int = leftWall + 2
        var constraints: [Constraint] = [Constraint(tail: leftWall, head: leftWall + 1, weight: 5)]
        var trunkPairs: Set<Arc> = []
        for layer in graph.layers {
            guard let first = layer.first, let last = layer.last else { continue }
            constraints += [
                Constraint(tail: leftWall, head: variables[first], minimum: -ports.spans[first].lowerBound),
                Constraint(tail: variables[last], head: leftWall + 1, minimum: ports.spans[last].upperBound),
            ]
            for (left, right) in zip(layer, layer.dropFirst())
            where trunkPairs.insert(Arc(source: variables[left], target: variables[right])).inserted {
                constraints.append(
                    Constraint(
                        tail: variables[left], head: variables[right],
                        minimum: distance(from: left, to: right)))
            }
        }
        // A variable that lies left of both ends of a segment, and as near as it can, measures their distance.
        for segment in graph.segments {
            let pins: [Int] = [segment.upperPin, segment.lowerPin]
            let ends: [Int] = pins.map { graph.pins[$0].vertex }
            guard variables[ends[0]] != variables[ends[1]] else { continue }
            let isLone: Bool = graph.partners(of: pins[0]).count + graph.partners(of: pins[1]).count == 2
            let weight: Int = ends.allSatisfy { $0 >= graph.nodeCount } ? 8 : isLone ? 2 : 1
            for (pin, end) in zip(pins, ends) {
                constraints.append(
                    Constraint(
                        tail: count, head: variables[end], minimum: -ports.offsets[pin], weight: weight))
            }
            count += 1
        }
        let values: [Int] = NetworkSimplex.solve(count: count, constraints)
        lefts = variables.map { values[$0] }
    }

    /// Moves a node with an even number of lines to the middle of the places that are equally good.
    private mutating func center(at place: Int, in layer: [Int]) {
        let node: Int = layer[place]
        var wishes: [Int] = []
        for pin in graph.vertices[node].inlets + graph.vertices[node].outlets {
            let partners: [Int] = graph.partners(of: pin)
            let wanted: [Int] = partners.map {
                lefts[graph.pins[$0].vertex] + ports.offsets[$0] - ports.offsets[pin]
            }
            if wanted == [lefts[node]] { return }
            wishes += wanted
        }
        guard !wishes.isEmpty else { return }
        wishes.sort()
        var left: Int = (wishes[(wishes.count - 1) / 2] + wishes[wishes.count / 2]) / 2
        let lowest: Int = place > 0 ? lefts[layer[place - 1]] + distance(from: layer[place - 1], to: node) : 0
        left = max(left, min(lowest, lefts[node]))
        if place + 1 < layer.count {
            left = min(left, lefts[layer[place + 1]] - distance(from: node, to: layer[place + 1]))
        }
        lefts[node] = left
    }
}
