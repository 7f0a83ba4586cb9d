/// Places a forest so that parents are centred over their children and subtrees are as close as their outlines
/// allow. A subtree's shape depends on nothing outside it.
///
/// Each subtree keeps its two outlines as linked lists. Packing siblings walks only the steps that come to face a
/// neighbour, which are then inside the parent's subtree and never walked again, so the time is linear.
struct TidyTree {
    /// A stretch of an outline.
    private struct Step {
        var height: Int
        var next: Int = -1
        /// How much farther out the next step is.
        var shift: Int = 0
    }

    /// One side of a subtree. Its distances are measured outward from the column in which the root's lines run.
    private struct Outline {
        var first: Int
        var firstReach: Int
        var last: Int
        var lastReach: Int
        var height: Int
    }

    /// A place on an outline.
    private struct Cursor {
        var step: Int
        var reach: Int
        /// The row, from the outline's top, at which the step ends.
        var end: Int
    }

    private let sizes: [Diagram.Size]
    private let gap: Int
    private let levelGap: Int
    private var steps: [Step] = []

    /// The left and right outlines of each subtree.
    private var outlines: [[Outline]]

    /// Each node's column, from its parent's.
    private var offsets: [Int]

    /// The picture, with a route for each node that leads to it from its parent. A root's is empty.
    ///
    /// - Parameters:
    ///   - parents: Each node's parent, with no cycles.
    ///   - sizes: Each node's size.
    ///   - gap: The least room between subtrees.
    ///   - levelGap: The rows between a node and its children, at least one.
    static func diagram(parents: [Int?], sizes: [Diagram.Size], gap: Int, levelGap: Int) -> Diagram {
        // One more node stands above the roots.
        let top: Int = parents.count
        var children: [[Int]] = Array(repeating: [], count: top + 1)
        for (node, parent) in parents.enumerated() { children[parent ?? top].append(node) }
        var order: [Int] = [top]
        for position in 0...top { order += children[order[position]] }
        var tree = TidyTree(sizes: sizes + [Diagram.Size(width: 1, height: 1)], gap: gap, levelGap: levelGap)
        for node in order.reversed() { tree.pack(children[node], under: node) }

        var diagram = Diagram(
            origins: Array(repeating: Diagram.Point(x: 0, y: 0), count: top),
            routes: Array(repeating: [], count: top))
        for node in order.dropFirst() {
            var port = Diagram.Point(x: tree.offsets[node], y: 0)
            if let parent = parents[node] {
                let start: Diagram.Point =
                    diagram.origins[parent]
                    + Diagram.Point(x: sizes[parent].middle, y: sizes[parent].height - 1)
                port = start + Diagram.Point(x: port.x, y: levelGap + 1)
                let row: Int = start.y + 1 + tree.forkRow
                diagram.routes[node] =
                    [start, Diagram.Point(x: start.x, y: row), Diagram.Point(x: port.x, y: row), port].corners
            }
            diagram.origins[node] = port + Diagram.Point(x: -sizes[node].middle, y: 0)
        }
        diagram.fit(boxes: sizes)
        return diagram
    }

    private init(sizes: [Diagram.Size], gap: Int, levelGap: Int) {
        (self.sizes, self.gap, self.levelGap) = (sizes, gap, levelGap)
        outlines = Array(repeating: [], count: sizes.count)
        offsets = Array(repeating: 0, count: sizes.count)
    }

    /// The row of the gap below a node in which its line forks.
    private var forkRow: Int { (levelGap - 1) / 2 }

    private mutating func pack(_ children: [Int], under node: Int) {
        let size: Diagram.Size = sizes[node]
        let reaches: [Int] = [size.middle, size.width - 1 - size.middle]
        guard let first = children.first, let last = children.last else {
            // The extra row keeps a neighbour's lines from touching a leaf's underside.
            return outlines[node] = reaches.map { outline(height: size.height + 1, reach: $0, above: nil) }
        }
        // Packing from either side leaves small subtrees against that side. Halfway, they are evenly spread.
        let fromLeft: [Int] = distances(between: children, side: 1)
        let fromRight: [Int] = distances(between: children.reversed(), side: 0).reversed()
        let columns: [Int] = zip(fromLeft, fromRight).map { ($0 + fromRight[0] - $1) / 2 }
        for (child, column) in zip(children, columns) {
            offsets[child] = column - columns[columns.count - 1] / 2
        }
        outlines[node] = [0, 1].map { side in
            let below: Outline = join(side == 0 ? children : children.reversed(), side: side)
            let fork: Outline = outline(
                height: levelGap - forkRow, reach: side == 0 ? -offsets[first] : offsets[last], above: below)
            return outline(height: size.height + forkRow, reach: reaches[side], above: fork)
        }
    }

    /// How far each subtree must be from the first, if each is pushed against the `side` outlines of those before.
    private func distances(between subtrees: [Int], side: Int) -> [Int] {
        // What can still be seen of the earlier subtrees, with the highest part last.
        var wall: [Cursor] = []
        return subtrees.map { subtree in
            var facing: Cursor = start(of: outlines[subtree][1 - side], at: 0)
            var distance: Int = wall.isEmpty ? 0 : .min
            while var cursor = wall.last {
                distance = max(distance, cursor.reach + 1 + gap + facing.reach)
                let end: Int = min(cursor.end, facing.end)
                if cursor.end == end {
                    if advance(&cursor) { wall[wall.count - 1] = cursor } else { wall.removeLast() }
                }
                if facing.end == end, !advance(&facing) { break }
            }
            wall.append(start(of: outlines[subtree][side], at: distance))
            return distance
        }
    }

    /// One outline for siblings, outermost first: each adds the part of its own that is below those before it.
    private mutating func join(_ subtrees: [Int], side: Int) -> Outline {
        func outward(_ subtree: Int) -> Int { side == 0 ? -offsets[subtree] : offsets[subtree] }
        var joined: Outline = outlines[subtrees[0]][side]
        joined.firstReach += outward(subtrees[0])
        joined.lastReach += outward(subtrees[0])
        for subtree in subtrees.dropFirst() where outlines[subtree][side].height > joined.height {
            let deeper: Outline = outlines[subtree][side]
            var cursor: Cursor = start(of: deeper, at: outward(subtree))
            while cursor.end <= joined.height, advance(&cursor) {}
            steps[cursor.step].height = cursor.end - joined.height
            (steps[joined.last].next, steps[joined.last].shift) = (
                cursor.step, cursor.reach - joined.lastReach
            )
            (joined.last, joined.lastReach, joined.height) = (
                deeper.last, deeper.lastReach + outward(subtree), deeper.height
            )
        }
        return joined
    }

    private mutating func outline(height: Int, reach: Int, above rest: Outline?) -> Outline {
        steps.append(
            Step(height: height, next: rest?.first ?? -1, shift: (rest?.firstReach ?? reach) - reach))
        return Outline(
            first: steps.count - 1, firstReach: reach, last: rest?.last ?? steps.count - 1,
            lastReach: rest?.lastReach ?? reach, height: height + (rest?.height ?? 0))
    }

    private func start(of outline: Outline, at offset: Int) -> Cursor {
        Cursor(step: outline.first, reach: outline.firstReach + offset, end: steps[outline.first].height)
    }

    /// Returns false at the end of the outline.
    private func advance(_ cursor: inout Cursor) -> Bool {
        let step: Step = steps[cursor.step]
        guard step.next >= 0 else { return false }
        cursor = Cursor(
            step: step.next, reach: cursor.reach + step.shift, end: cursor.end + steps[step.next].height)
        return true
    }
}
