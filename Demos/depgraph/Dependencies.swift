/// Things, and which of them needs which.
struct Dependencies {
    struct Failure: Error, CustomStringConvertible {
        let description: String
    }

    static let nodeLimit: Int = 1_000
    static let edgeLimit: Int = 4_000

    /// In the order in which they were first met. A node is its position here.
    private(set) var names: [String] = []
    private(set) var edges: [(source: Int, target: Int)] = []
    private(set) var needs: [[Int]] = []
    private(set) var neededBy: [[Int]] = []
    private var nodes: [String: Int] = [:]

    /// Finds or adds a node.
    @discardableResult
    mutating func add(_ name: String) throws(Failure) -> Int {
        if let node = nodes[name] { return node }
        guard names.count < Dependencies.nodeLimit else {
            throw Failure(description: "more than \(Dependencies.nodeLimit) names, which is the limit")
        }
        nodes[name] = names.count
        names.append(name)
        needs.append([])
        neededBy.append([])
        return names.count - 1
    }

    /// A name that is paired with itself is only added, as it is by tsort.
    mutating func add(_ name: String, needs other: String) throws(Failure) {
        let (source, target): (Int, Int) = (try add(name), try add(other))
        guard source != target, !needs[source].contains(target) else { return }
        guard edges.count < Dependencies.edgeLimit else {
            throw Failure(description: "more than \(Dependencies.edgeLimit) edges, which is the limit")
        }
        edges.append((source, target))
        needs[source].append(target)
        neededBy[target].append(source)
    }

    /// The nodes that can be reached from `starts` by one link or more, without going on from any of `stops`.
    func reach(from starts: [Int], by links: [[Int]], stoppingAt stops: Set<Int> = []) -> Set<Int> {
        var found: Set<Int> = []
        var waiting: [Int] = starts
        while let node = waiting.popLast() {
            if !stops.contains(node) { waiting += links[node].filter { found.insert($0).inserted } }
        }
        return found
    }

    /// The nodes that nothing needs, and the first of each cycle that nothing outside it needs.
    var roots: [Int] {
        var roots: [Int] = []
        var covered: Set<Int> = []
        for node in names.indices.filter({ neededBy[$0].isEmpty }) + names.indices
        where !covered.contains(node) {
            let below: Set<Int> = reach(from: [node], by: needs)
            roots = roots.filter { !below.contains($0) } + [node]
            covered.formUnion(below)
            covered.insert(node)
        }
        return roots
    }
}
