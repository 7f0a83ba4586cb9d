/// Nodes waiting for work, which can be taken from the top of the tree or from the bottom.
@MainActor struct DepthQueue<Element: Node> {
    private var levels: [[Element]] = []
    private var count: Int = 0

    // No node waits outside these depths.
    private var shallowest: Int = .max
    private var deepest: Int = -1

    var isEmpty: Bool { count == 0 }

    mutating func insert(_ node: Element) {
        while levels.count <= node.depth { levels.append([]) }
        levels[node.depth].append(node)
        count += 1
        shallowest = min(shallowest, node.depth)
        deepest = max(deepest, node.depth)
    }

    /// Takes all the nodes of the least depth.
    mutating func popShallowest() -> [Element]? {
        guard !isEmpty else { return nil }
        while levels[shallowest].isEmpty { shallowest += 1 }
        return take(level: shallowest)
    }

    /// Takes all the nodes of the greatest depth, if that is below `depth`.
    mutating func popDeepest(below depth: Int) -> [Element]? {
        guard !isEmpty else { return nil }
        while levels[deepest].isEmpty { deepest -= 1 }
        return deepest > depth ? take(level: deepest) : nil
    }

    /// Takes all the nodes, shallowest first.
    mutating func popAll() -> [Element] {
        var all: [Element] = popShallowest() ?? []
        while let nodes = popShallowest() { all += nodes }
        return all
    }

    private mutating func take(level: Int) -> [Element] {
        let nodes: [Element] = levels[level]
        levels[level] = []
        count -= nodes.count
        if isEmpty { (shallowest, deepest) = (.max, -1) }
        return nodes
    }
}
