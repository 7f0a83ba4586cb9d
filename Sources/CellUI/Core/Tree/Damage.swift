/// The rows of the window that must be painted again.
struct Damage {
    /// At each row, the number of damaged runs that start there less those that end, so that adding a
    /// rectangle costs the same however tall it is.
    private var steps: [Int]
    private(set) var isEmpty: Bool = true

    init(height: Int) {
        steps = Array(repeating: 0, count: height + 1)
    }

    mutating func add(_ rect: GridRect) {
        let top: Int = max(rect.minY, 0)
        let bottom: Int = min(rect.maxY, steps.count - 1)
        guard top < bottom, rect.minX < rect.maxX else { return }
        steps[top] += 1
        steps[bottom] -= 1
        isEmpty = false
    }

    /// Returns the runs of damaged rows, and forgets them.
    mutating func take() -> [Range<Int>] {
        guard !isEmpty else { return [] }
        var runs: [Range<Int>] = []
        var start: Int = 0
        var level: Int = 0
        for row in steps.indices where steps[row] != 0 {
            if level == 0 { start = row }
            level += steps[row]
            steps[row] = 0
            if level == 0 { runs.append(start..<row) }
        }
        isEmpty = true
        return runs
    }
}
