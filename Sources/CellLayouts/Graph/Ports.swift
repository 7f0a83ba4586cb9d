/// Where lines meet their nodes.
///
/// Each pin has a column of its own. If a side is too short for its pins, they meet in a row beside it, and
/// those that point against the flow go round to a flank, so that no arrowhead is shared by two directions.
struct Ports {
    enum Approach {
        case straight, gathered, flank
    }

    /// The column of each pin, from the left of its vertex.
    private(set) var offsets: [Int]
    private(set) var approaches: [Approach]

    /// The columns that each vertex and its pins take, from the left of the vertex.
    private(set) var spans: [ClosedRange<Int>]
    private var loops: [Int: [Diagram.Point]] = [:]

    /// The pins of each side of a node, from left to right, and the columns that they may slide over.
    private var sides: [(node: Int, pins: [Int], columns: ClosedRange<Int>)] = []
    private let sizes: [Diagram.Size]
    private let spacing: GraphSpacing

    init(_ graph: LayeredGraph, sizes: [Diagram.Size], spacing: GraphSpacing) {
        (self.sizes, self.spacing) = (sizes, spacing)
        offsets = Array(repeating: 0, count: graph.pins.count)
        approaches = Array(repeating: .straight, count: graph.pins.count)
        spans = graph.vertices.indices.map { 0...($0 < graph.nodeCount ? sizes[$0].width - 1 : 0) }
        func sorted(_ pins: [Int]) -> [Int] {
            pins.map { pin in
                let ends: [Int] = graph.partners(of: pin).map(graph.place)
                // Two edges between the same nodes must be in the same order at both ends.
                return (
                    Double(ends.reduce(0, +)) / Double(ends.count), graph.pins[pin].isReversed ? 1 : 0, pin
                )
            }.sorted(by: <).map(\.2)
        }
        let looped: Set<Int> = Set(graph.arcs.filter { $0.source == $0.target }.map(\.source))
        for node in 0..<graph.nodeCount {
            let vertex: LayeredGraph.Vertex = graph.vertices[node]
            arrange(sorted(vertex.inlets), of: node, in: graph, isBottom: false, hasLoop: false)
            arrange(
                sorted(vertex.outlets), of: node, in: graph, isBottom: true, hasLoop: looped.contains(node))
        }
    }

    private mutating func arrange(
        _ pins: [Int], of node: Int, in graph: LayeredGraph, isBottom: Bool, hasLoop: Bool
    ) {
        let size: Diagram.Size = sizes[node]
        // A box's corners are left alone.
        let columns: ClosedRange<Int> = size.width >= 3 ? 1...size.width - 2 : 0...size.width - 1
        let room: Int = columns.count - (hasLoop ? 1 : 0)
        let isCrowded: Bool = pins.count > room
        let inner: [Int] = isCrowded ? pins.filter { !graph.pins[$0].isReversed } : pins
        let isTight: Bool = !isCrowded && (pins.count - 1) * spacing.linePitch >= room
        let pitch: Int = isTight ? 1 : spacing.linePitch
        let width: Int = max(inner.count - 1, 0) * pitch
        var first: Int = size.middle - width / 2
        if !isCrowded, room > 0 {
            let last: Int = columns.lowerBound + room - 1
            first = max(min(first, last - width), columns.lowerBound)
            sides.append((node, pins, columns.lowerBound...last))
        } else if inner.count > 1 {
            sides.append((node, inner, min(first, 0)...max(first + width, size.width - 1)))
        }
        for (index, pin) in inner.enumerated() {
            set(pin, of: node, offset: first + index * pitch, isCrowded ? .gathered : .straight)
        }
        // A flank needs a cell for an arrowhead.
        var flank: Int =
            isBottom
            ? max(size.width + 1, spans[node].upperBound + spacing.linePitch)
            : min(-2, first - spacing.linePitch)
        if hasLoop {
            let (start, row): (Int, Int) = (
                isCrowded ? size.middle : columns.upperBound, size.height + spacing.margin
            )
            loops[node] =
                [
                    Diagram.Point(x: start, y: size.height - 1), Diagram.Point(x: start, y: row),
                    Diagram.Point(x: flank, y: row),
                ]
                + flankPath(from: flank, to: size)
            spans[node] = spans[node].lowerBound...flank
            flank += spacing.linePitch
        }
        let outer: [Int] = isCrowded ? pins.filter { graph.pins[$0].isReversed } : []
        for (index, pin) in (isBottom ? outer : outer.reversed()).enumerated() {
            set(pin, of: node, offset: flank + (isBottom ? index : -index) * spacing.linePitch, .flank)
        }
    }

    private mutating func set(_ pin: Int, of node: Int, offset: Int, _ approach: Approach) {
        (offsets[pin], approaches[pin]) = (offset, approach)
        spans[node] = min(spans[node].lowerBound, offset)...max(spans[node].upperBound, offset)
    }

    private func flankPath(from column: Int, to size: Diagram.Size) -> [Diagram.Point] {
        let row: Int = (size.height - 1) / 2
        return [Diagram.Point(x: column, y: row), Diagram.Point(x: column < 0 ? 0 : size.width - 1, y: row)]
    }

    /// Slides pins along their sides where that takes a bend out of a line.
    mutating func straighten(in graph: LayeredGraph, lefts: [Int]) {
        func column(_ pin: Int) -> Int { lefts[graph.pins[pin].vertex] + offsets[pin] }
        for round in 0..<4 {
            for (node, pins, columns) in sides.reversed() {
                for index in round.isMultiple(of: 2) ? Array(pins.indices) : pins.indices.reversed() {
                    let pin: Int = pins[index]
                    let low: Int =
                        index > 0 ? offsets[pins[index - 1]] + spacing.linePitch : columns.lowerBound
                    let high: Int =
                        index + 1 < pins.count
                        ? offsets[pins[index + 1]] - spacing.linePitch : columns.upperBound
                    let partners: [Int] = graph.partners(of: pin).map { column($0) - lefts[node] }
                    // The hub of a fan looks best in the middle, unless it only just misses a line.
                    let reach: Int = partners.count == 1 ? .max : spacing.linePitch
                    // A pin that is gathered anyway need not stand in the way of its neighbour.
                    let yielding: Int? =
                        approaches[pin] == .gathered
                        ? max(min(partners.reduce(0, +) / partners.count, high), low) : nil
                    let nearest: Int? = partners.filter {
                        $0 >= low && $0 <= high && abs($0 - offsets[pin]) <= reach
                    }
                    .min { abs($0 - offsets[pin]) < abs($1 - offsets[pin]) }
                    offsets[pin] = nearest ?? yielding ?? offsets[pin]
                }
            }
        }
    }

    /// Slides a pin by one column if a line of another net comes down, or goes on down, in the very next one.
    mutating func separate(in graph: LayeredGraph, lefts: [Int]) {
        guard spacing.linePitch > 1 else { return }
        func spot(_ pin: Int, shift: Int) -> Diagram.Point {
            Diagram.Point(
                x: lefts[graph.pins[pin].vertex] + offsets[pin] + shift,
                y: graph.nets[graph.pins[pin].net].upperLayer)
        }
        var pinsAt: [Diagram.Point: [Int]] = Dictionary(grouping: graph.pins.indices) { spot($0, shift: 0) }
        func isCrowded(_ pin: Int, shifts: [Int]) -> Bool {
            shifts.contains { pinsAt[spot(pin, shift: $0)]?.contains { $0 != pin } == true }
        }
        for (_, pins, columns) in sides {
            for pin in pins where isCrowded(pin, shifts: [-1, 1]) && !isCrowded(pin, shifts: [0]) {
                let shift: Int? = [-1, 1].first {
                    columns.contains(offsets[pin] + $0) && !isCrowded(pin, shifts: [$0, 2 * $0])
                }
                pinsAt[spot(pin, shift: 0)] = nil
                offsets[pin] += shift ?? 0
                pinsAt[spot(pin, shift: 0)] = [pin]
            }
        }
    }

    /// A node's edge to itself, from the node's top left corner.
    func loop(of node: Int) -> [Diagram.Point]? { loops[node] }

    /// The way from the edge of a node to a pin's column, from the node's top left corner.
    func path(to pin: Int, of node: Int, isBottom: Bool) -> [Diagram.Point] {
        let size: Diagram.Size = sizes[node]
        let edge: Int = isBottom ? size.height - 1 : 0
        switch approaches[pin] {
        case .straight:
            return [Diagram.Point(x: offsets[pin], y: edge)]
        case .gathered:
            let row: Int = isBottom ? size.height + spacing.margin : -2 - spacing.margin
            return [
                Diagram.Point(x: size.middle, y: edge), Diagram.Point(x: size.middle, y: row),
                Diagram.Point(x: offsets[pin], y: row),
            ]
        case .flank:
            return flankPath(from: offsets[pin], to: size).reversed()
        }
    }
}
