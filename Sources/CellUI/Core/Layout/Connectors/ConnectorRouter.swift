import CellGrid

/// Finds ways between boxes that are short, seldom turn, and keep out of the other boxes and off unrelated lines.
struct ConnectorRouter: Equatable {
    struct Ends: Equatable {
        let source: Int
        let target: Int
    }

    let bounds: GridRect
    let boxes: [GridRect]
    let wanted: [Ends]

    /// The corners of each way, from a cell on the edge of its source to one on the edge of its target. There are
    /// none if the way is blocked.
    func routes() -> [[GridPoint]] {
        var traffic: [GridPoint: [Search.Passage]] = [:]
        return wanted.map { ends in
            let (source, target): (GridRect, GridRect) = (boxes[ends.source], boxes[ends.target])
            guard !source.isEmpty, !target.isEmpty else { return [] }
            // Most ways stay close to their ends, so that is tried first.
            for area in [source.union(target).insetBy(dx: -12, dy: -6).intersection(bounds), bounds] {
                guard area.width <= Search.cellLimit / max(area.height, 1) else { break }
                var search = Search(area: area, boxes: boxes, ends: ends, traffic: traffic)
                let steps: [Search.Step] = search.run()
                guard let first = steps.first, let last = steps.last else { continue }
                var corners: [GridPoint] = [first.cell.stepped(first.heading.opposite)]
                for (step, next) in zip(steps, steps.dropFirst()) {
                    if step.heading != next.heading { corners.append(step.cell) }
                    traffic[step.cell, default: []].append(
                        Search.Passage(
                            ends: ends, axis: step.heading == next.heading ? step.heading.axis : nil))
                }
                return corners + [last.cell]
            }
            return ConnectorRouter.isTooLarge(bounds) ? ConnectorRouter.elbow(from: source, to: target) : []
        }
    }

    private static func isTooLarge(_ area: GridRect) -> Bool {
        area.width > Search.cellLimit / max(area.height, 1)
    }

    /// A way that takes no search. It passes behind whatever is in it.
    private static func elbow(from source: GridRect, to target: GridRect) -> [GridPoint] {
        [source.middle, GridPoint(x: target.middle.x, y: source.middle.y), target.middle]
    }
}

/// Dijkstra's search, over the cells and the four headings in which each can be entered.
private struct Search {
    struct Step {
        let cell: GridPoint
        let heading: Edge
    }

    /// An earlier line in a cell. One that turns there has no axis.
    struct Passage {
        let ends: ConnectorRouter.Ends
        let axis: Axis?
    }

    static var cellLimit: Int { 250_000 }

    // In steps across. A step down costs two, since cells are tall.
    private static var turnCost: Int { 5 }
    private static var crossingCost: Int { 4 }
    private static var overlapCost: Int { 60 }
    private static var offCenterCost: Int { 3 }

    private let area: GridRect
    private let source: GridRect
    private let target: GridRect
    private let ends: ConnectorRouter.Ends
    private let traffic: [GridPoint: [Passage]]
    private var isBlocked: [Bool]
    private var costs: [Int]
    private var previous: [Int]

    /// The states to visit, by their cost.
    private var buckets: [[Int]] = []

    init(area: GridRect, boxes: [GridRect], ends: ConnectorRouter.Ends, traffic: [GridPoint: [Passage]]) {
        (self.area, self.ends, self.traffic) = (area, ends, traffic)
        (source, target) = (boxes[ends.source], boxes[ends.target])
        let count: Int = area.isEmpty ? 0 : area.width * area.height
        isBlocked = Array(repeating: false, count: count)
        (costs, previous) = (Array(repeating: .max, count: 4 * count), Array(repeating: -1, count: 4 * count))
        for box in boxes.map(area.intersection) where !box.isEmpty {
            for y in box.rows {
                for x in box.columns { isBlocked[position(GridPoint(x: x, y: y))] = true }
            }
        }
    }

    /// Each step from the first outside the source to the first inside the target.
    mutating func run() -> [Step] {
        start()
        var cost: Int = 0
        while cost < buckets.count {
            while let state = buckets[cost].popLast() {
                guard costs[state] == cost else { continue }
                if isBlocked[state / 4] {
                    return sequence(first: state) { [previous] in previous[$0] < 0 ? nil : previous[$0] }.map(
                        step
                    ).reversed()
                }
                advance(from: state)
            }
            cost += 1
        }
        return []
    }

    private mutating func start() {
        let visible: GridRect = source.intersection(area)
        guard !visible.isEmpty else { return }
        for y in visible.rows {
            for x in visible.columns {
                for heading in Edge.allCases {
                    let cell: GridPoint = GridPoint(x: x, y: y).stepped(heading)
                    guard area.contains(cell), !isBlocked[position(cell)] else { continue }
                    reach(
                        Step(cell: cell, heading: heading), from: -1,
                        cost: offCenter(cell, heading, of: source))
                }
            }
        }
    }

    private mutating func advance(from state: Int) {
        let here: Step = step(state)
        for heading in Edge.allCases where heading != here.heading.opposite {
            let cell: GridPoint = here.cell.stepped(heading)
            let (turns, arrives): (Bool, Bool) = (heading != here.heading, target.contains(cell))
            guard area.contains(cell), arrives || !isBlocked[position(cell)] else { continue }
            var cost: Int = costs[state] + (heading.axis == .vertical ? 2 : 1) + (turns ? Search.turnCost : 0)
            // An arrowhead looks wrong on a corner.
            if arrives { cost += offCenter(cell, heading, of: target) + (turns ? Search.overlapCost : 0) }
            for passage in traffic[here.cell] ?? [] where passage.ends.source != ends.source {
                let crosses: Bool = !turns && passage.axis == heading.axis.other
                cost +=
                    crosses
                    ? Search.crossingCost : passage.ends.target == ends.target ? 0 : Search.overlapCost
            }
            reach(Step(cell: cell, heading: heading), from: state, cost: cost)
        }
    }

    private mutating func reach(_ step: Step, from origin: Int, cost: Int) {
        let state: Int = 4 * position(step.cell) + Int(step.heading.rawValue)
        guard cost < costs[state] else { return }
        (costs[state], previous[state]) = (cost, origin)
        while buckets.count <= cost { buckets.append([]) }
        buckets[cost].append(state)
    }

    /// The cost of meeting a side away from its middle, and most of all at a corner.
    private func offCenter(_ cell: GridPoint, _ heading: Edge, of box: GridRect) -> Int {
        let (place, middle, side): (Int, Int, Range<Int>) =
            heading.axis == .vertical ? (cell.x, box.middle.x, box.columns) : (cell.y, box.middle.y, box.rows)
        let isCorner: Bool = side.count >= 3 && (place == side.first || place == side.last)
        return abs(place - middle) * Search.offCenterCost + (isCorner ? Search.overlapCost : 0)
    }

    private func position(_ cell: GridPoint) -> Int { (cell.y - area.minY) * area.width + cell.x - area.minX }

    private func step(_ state: Int) -> Step {
        Step(
            cell: GridPoint(x: area.minX + state / 4 % area.width, y: area.minY + state / 4 / area.width),
            heading: Edge.allCases[state % 4])
    }
}

extension GridRect {
    fileprivate var middle: GridPoint { GridPoint(x: minX + (width - 1) / 2, y: minY + (height - 1) / 2) }
}
