/// Gives whole values to variables so that each constraint's `head - tail` is at least its `minimum`, and the
/// weighted sum of those differences is least. It chooses both the layers and the positions within them.
///
/// The constraints must have no cycle. The method is the network simplex of Gansner, Koutsofios, North and Vo:
/// it keeps a spanning tree of tight constraints, and moves any subtree that would be cheaper elsewhere.
struct NetworkSimplex {
    struct Constraint {
        let tail: Int
        let head: Int
        var minimum: Int = 0
        var weight: Int = 0
    }

    /// The steps after which the search stops. Every constraint holds at every step.
    private static var workLimit: Int { 60_000_000 }

    private var constraints: [Constraint]
    private var incident: [[Int]]
    private var values: [Int]

    /// The tight constraint that ties each variable to the tree, whose root is an extra variable below all others.
    private var treeEdge: [Int]

    /// What it costs to raise each variable's whole subtree by one.
    private var subtreeCost: [Int]
    private var marks: [Int]
    private var subtree: [Int] = []
    private var work: Int = 0

    /// The best values, of which the least is zero.
    static func solve(count: Int, _ constraints: [Constraint]) -> [Int] {
        var simplex = NetworkSimplex(count: count, constraints)
        simplex.optimize()
        let values: ArraySlice<Int> = simplex.values.dropLast()
        let least: Int = values.min() ?? 0
        return values.map { $0 - least }
    }

    /// Starts with every variable as low as it can be.
    private init(count: Int, _ given: [Constraint]) {
        constraints = given
        incident = Array(repeating: [], count: count + 1)
        values = Array(repeating: 0, count: count + 1)
        (treeEdge, subtreeCost, marks) = (Array(repeating: -1, count: count + 1), values, values)
        var waiting: [Int] = values
        for constraint in given { waiting[constraint.head] += 1 }
        for variable in 0..<count where waiting[variable] == 0 {
            constraints.append(Constraint(tail: count, head: variable))
            waiting[variable] = 1
        }
        for (index, constraint) in constraints.enumerated() {
            incident[constraint.tail].append(index)
            incident[constraint.head].append(index)
            subtreeCost[constraint.head] += constraint.weight
            subtreeCost[constraint.tail] -= constraint.weight
        }
        var order: [Int] = [count]
        for position in 0...count {
            let tail: Int = order[position]
            for index in incident[tail] where constraints[index].tail == tail {
                let (head, value): (Int, Int) = (
                    constraints[index].head, values[tail] + constraints[index].minimum
                )
                if treeEdge[head] < 0 || value > values[head] {
                    (values[head], treeEdge[head]) = (value, index)
                }
                waiting[head] -= 1
                if waiting[head] == 0 { order.append(head) }
            }
        }
        for variable in order.dropFirst().reversed() {
            subtreeCost[parent(of: variable)] += subtreeCost[variable]
        }
    }

    private func parent(of variable: Int) -> Int {
        let constraint: Constraint = constraints[treeEdge[variable]]
        return constraint.tail + constraint.head - variable
    }

    private mutating func optimize() {
        let count: Int = values.count - 1
        var (variable, settled): (Int, Int) = (0, 0)
        while settled < count, work < NetworkSimplex.workLimit {
            let canRise: Bool = constraints[treeEdge[variable]].head == variable
            if canRise ? subtreeCost[variable] < 0 : subtreeCost[variable] > 0 {
                moveSubtree(of: variable, up: canRise)
                settled = 0
            }
            settled += 1
            work += 1
            variable = (variable + 1) % count
        }
    }

    /// Moves a subtree until another constraint is tight, and hangs it from that one.
    private mutating func moveSubtree(of top: Int, up: Bool) {
        let mark: Int = work + 1
        markSubtree(of: top, with: mark)
        var nearest: (index: Int, inside: Int, slack: Int) = (-1, top, .max)
        for variable in subtree where nearest.slack > 0 {
            for index in incident[variable] {
                let constraint: Constraint = constraints[index]
                guard marks[up ? constraint.head : constraint.tail] != mark else { continue }
                let slack: Int = values[constraint.head] - values[constraint.tail] - constraint.minimum
                if slack < nearest.slack { nearest = (index, variable, slack) }
            }
        }
        for variable in subtree { values[variable] += up ? nearest.slack : -nearest.slack }

        let total: Int = subtreeCost[top]
        addCost(-total, above: top)
        var (variable, edge, cost): (Int, Int, Int) = (nearest.inside, nearest.index, total)
        while true {
            let next: (Int, Int, Int) = (
                parent(of: variable), treeEdge[variable], total - subtreeCost[variable]
            )
            (treeEdge[variable], subtreeCost[variable]) = (edge, cost)
            if variable == top { break }
            (variable, edge, cost) = next
        }
        addCost(total, above: nearest.inside)
    }

    private mutating func markSubtree(of top: Int, with mark: Int) {
        subtree.removeAll(keepingCapacity: true)
        subtree.append(top)
        var position: Int = 0
        while position < subtree.count {
            let variable: Int = subtree[position]
            marks[variable] = mark
            for index in incident[variable] {
                let other: Int = constraints[index].tail + constraints[index].head - variable
                if treeEdge[other] == index { subtree.append(other) }
            }
            work += incident[variable].count
            position += 1
        }
    }

    private mutating func addCost(_ cost: Int, above start: Int) {
        var variable: Int = start
        while treeEdge[variable] >= 0 {
            variable = parent(of: variable)
            subtreeCost[variable] += cost
            work += 1
        }
    }
}
