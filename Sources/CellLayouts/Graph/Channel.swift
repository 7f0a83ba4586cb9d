/// Routes the nets between two layers. Each gets a track, which is a row along which it joins its columns.
struct Channel {
    /// The columns at which a net comes down from the upper layer, and goes down to the lower.
    struct Wire {
        var uppers: [Int]
        var lowers: [Int]
        let span: ClosedRange<Int>

        init(uppers: [Int], lowers: [Int]) {
            (self.uppers, self.lowers) = (uppers.sorted(), lowers.sorted())
            let all: [Int] = uppers + lowers
            span = (all.min() ?? 0)...(all.max() ?? 0)
        }
    }

    private var wires: [Wire]
    private var tracks: [Int] = []
    private(set) var trackCount: Int = 0

    /// For a lower column that its wire cannot go straight down to, the extra wire that finishes the way.
    private var doglegs: [Int: Int] = [:]

    /// The wire that comes down each column.
    private var owners: [Int: Int] = [:]

    /// - Parameter gap: The cells to leave between two wires on one track.
    init(_ wires: [Wire], gap: Int) {
        self.wires = wires
        for (index, wire) in wires.enumerated() {
            for column in wire.uppers { owners[column] = index }
        }
        breakCycles()
        assignTracks(gap: gap)
    }

    /// The corners of a wire's way between two of its columns, with tracks for rows.
    func corners(of wire: Int, from upper: Int, to lower: Int) -> [Diagram.Point] {
        func run(_ wire: Int, _ start: Int, _ end: Int) -> [Diagram.Point] {
            start == end
                ? [] : [Diagram.Point(x: start, y: tracks[wire]), Diagram.Point(x: end, y: tracks[wire])]
        }
        guard let dogleg = doglegs[lower] else { return run(wire, upper, lower) }
        let detour: Int = wires[dogleg].uppers[0]
        return run(wire, upper, detour) + run(dogleg, detour, lower)
    }

    /// The wires that must be on higher tracks, because they come down a column that this one goes on down.
    private func blockers(of index: Int) -> [Int] {
        (wires[index].lowers + wires[index].uppers).compactMap { owners[$0] }.filter { $0 != index }
    }

    /// Where wires would each have to be above the other, one takes a detour by a free column.
    private mutating func breakCycles() {
        var taken: Set<Int> = Set(wires.flatMap { $0.uppers + $0.lowers })
        var isOpen: [Bool] = Array(repeating: false, count: wires.count)
        var isSeen: [Bool] = isOpen
        for root in wires.indices where !isSeen[root] {
            var stack: [(wire: Int, columns: [Int])] = [(root, wires[root].lowers)]
            while let wire = stack.last?.wire {
                (isSeen[wire], isOpen[wire]) = (true, true)
                guard let column = stack[stack.count - 1].columns.popLast() else {
                    isOpen[stack.removeLast().wire] = false
                    continue
                }
                guard let blocker = owners[column], blocker != wire else { continue }
                if !isSeen[blocker] {
                    stack.append((blocker, wires[blocker].lowers))
                } else if isOpen[blocker] {
                    addDogleg(to: column, of: wire, avoiding: &taken)
                }
            }
        }
    }

    private mutating func addDogleg(to column: Int, of wire: Int, avoiding taken: inout Set<Int>) {
        var step: Int = wires[wire].uppers[0] < column ? -1 : 1
        while !taken.insert(column + step).inserted { step = step > 0 ? -step : 1 - step }
        let detour: Int = column + step
        wires[wire] = Wire(
            uppers: wires[wire].uppers, lowers: wires[wire].lowers.map { $0 == column ? detour : $0 })
        owners[detour] = wire
        doglegs[column] = wires.count
        wires.append(Wire(uppers: [detour], lowers: [column]))
    }

    /// The crossings of two wires if the first is on the higher track.
    private func crossings(_ high: Int, over low: Int) -> Int {
        wires[high].lowers.count(within: wires[low].span) + wires[low].uppers.count(within: wires[high].span)
    }

    /// Takes the wires one by one, always that which loses least by going above all that are left.
    private mutating func assignTracks(gap: Int) {
        tracks = Array(repeating: 0, count: wires.count)
        var waiting: [Int] = wires.indices.filter { wires[$0].span.count > 1 }
            .sorted { wires[$0].span.lowerBound < wires[$1].span.lowerBound }
        // The wires that would rather be below each wire, and by how many crossings.
        var followers: [[(wire: Int, saving: Int)]] = Array(repeating: [], count: wires.count)
        var losses: [Int] = tracks
        func prefer(_ high: Int, over low: Int, saving: Int) {
            followers[high].append((low, saving))
            losses[low] += saving
        }
        for (position, one) in waiting.enumerated() {
            for blocker in blockers(of: one) { prefer(blocker, over: one, saving: 1 << 32) }
            for other in waiting[(position + 1)...] {
                guard wires[other].span.overlaps(wires[one].span) else { break }
                let saving: Int = crossings(other, over: one) - crossings(one, over: other)
                if saving > 0 { prefer(one, over: other, saving: saving) }
                if saving < 0 { prefer(other, over: one, saving: -saving) }
            }
        }
        var filled: [[ClosedRange<Int>]] = []
        var highest: [Int] = tracks
        while let position = waiting.indices.min(by: { losses[waiting[$0]] < losses[waiting[$1]] }) {
            let wire: Int = waiting.remove(at: position)
            let room: ClosedRange<Int> = wires[wire].span.lowerBound - gap...wires[wire].span.upperBound + gap
            let track: Int =
                filled[highest[wire]...].firstIndex { !$0.contains(where: room.overlaps) } ?? filled.count
            if track == filled.count { filled.append([]) }
            filled[track].append(wires[wire].span)
            tracks[wire] = track
            for (follower, saving) in followers[wire] {
                losses[follower] -= saving
                highest[follower] = max(highest[follower], track + 1)
            }
        }
        trackCount = filled.count
    }
}

extension [Int] {
    /// The number of elements in a range. They must be sorted.
    fileprivate func count(within range: ClosedRange<Int>) -> Int {
        func countBelow(_ limit: Int) -> Int {
            var (low, high): (Int, Int) = (0, count)
            while low < high {
                let middle: Int = (low + high) / 2
                if self[middle] < limit { low = middle + 1 } else { high = middle }
            }
            return low
        }
        return countBelow(range.upperBound + 1) - countBelow(range.lowerBound)
    }
}
