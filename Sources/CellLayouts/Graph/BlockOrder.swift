/// Orders a graph's nodes and trunks from left to right, so that few lines cross.
///
/// One order serves all layers, so a trunk moves as a whole. Each block in turn is tried in every place and left
/// in the best, which is the global sifting of Bachmaier, Brandenburg, Brunner and Hübner.
struct BlockOrder {
    private struct Block {
        var top: Int = .max
        var bottom: Int = .min
        /// The block's sides in a layer are `firstSide + 2 * layer`, which faces up, and the next.
        var firstSide: Int = 0
    }

    /// The steps that a search may take. They are counted, not timed, so that the result is always the same.
    private static var workLimit: Int { 150_000_000 }

    private var blocks: [Block]

    /// The blocks that side `n` has segments to are `neighbors[sideStarts[n]..<sideStarts[n + 1]]`.
    private var sideStarts: [Int] = [0]
    private var neighbors: [Int] = []
    private var channels: [[(upper: Int, lower: Int)]]
    private var order: [Int] = []
    private var places: [Int]
    private var work: Int = 0

    /// Each block's place in the order.
    static func places(in graph: LayeredGraph) -> [Int] {
        var search = BlockOrder(graph)
        let depthFirst: [Int] = search.depthFirstOrder()
        search.adopt(depthFirst)
        var fewest: Int = search.sift()
        let first: [Int] = search.places
        var best: [Int] = first
        // Other starts are tried while that is cheap. They must do much better, since a picture that comes from the
        // same start after a small change is more like the one before.
        for rounds in [20, 3] {
            for start in [depthFirst, Array(search.blocks.indices)]
            where fewest > 0 && search.work < workLimit / 100 {
                search.adopt(start)
                search.smooth(rounds: rounds)
                let crossings: Int = search.sift()
                if crossings * 100 < fewest * 75 { (best, fewest) = (search.places, crossings) }
            }
        }
        // A mirror image has the same crossings, so take whichever is more like the first order.
        let likeness: Int = (0..<graph.nodeCount).reduce(0) {
            $0 + (2 * best[$1] - best.count) * (2 * first[$1] - best.count)
        }
        return likeness >= 0 ? best : best.map { best.count - 1 - $0 }
    }

    private init(_ graph: LayeredGraph) {
        blocks = Array(repeating: Block(), count: graph.blockCount)
        places = Array(repeating: 0, count: graph.blockCount)
        // A trunk's vertices are consecutive, though they may run upward.
        for (index, vertex) in graph.vertices.enumerated() {
            if blocks[vertex.block].top == .max { blocks[vertex.block].firstSide = 2 * index }
            blocks[vertex.block].top = min(blocks[vertex.block].top, vertex.layer)
            blocks[vertex.block].bottom = max(blocks[vertex.block].bottom, vertex.layer)
        }
        for index in blocks.indices { blocks[index].firstSide -= 2 * blocks[index].top }
        channels = Array(repeating: [], count: blocks.map(\.bottom).max() ?? 0)
        var sides: [[Int]] = Array(repeating: [], count: 2 * graph.vertices.count)
        for segment in graph.segments {
            let upper: LayeredGraph.Vertex = graph.vertices[graph.pins[segment.upperPin].vertex]
            let lower: LayeredGraph.Vertex = graph.vertices[graph.pins[segment.lowerPin].vertex]
            sides[blocks[upper.block].firstSide + 2 * upper.layer + 1].append(lower.block)
            sides[blocks[lower.block].firstSide + 2 * lower.layer].append(upper.block)
            channels[upper.layer].append((upper.block, lower.block))
        }
        for side in sides {
            neighbors += side
            sideStarts.append(neighbors.count)
        }
    }

    private mutating func adopt(_ newOrder: [Int]) {
        order = newOrder
        for (place, block) in order.enumerated() { places[block] = place }
    }

    private func allNeighbors(of index: Int) -> ArraySlice<Int> {
        let block: Block = blocks[index]
        return neighbors[
            sideStarts[block.firstSide + 2 * block.top]..<sideStarts[block.firstSide + 2 * block.bottom + 2]]
    }

    // MARK: Starting orders

    /// The order in which a search from the first node meets the blocks. A tree has no crossings in it.
    private func depthFirstOrder() -> [Int] {
        var found: [Int] = []
        var isSeen: [Bool] = Array(repeating: false, count: blocks.count)
        var stack: [Int] = [blocks.firstIndex { $0.top == 0 } ?? 0]
        while let block = stack.popLast() {
            guard !isSeen[block] else { continue }
            isSeen[block] = true
            found.append(block)
            stack += allNeighbors(of: block).reversed()
        }
        return found
    }

    /// Moves each block towards the mean place of its neighbours, which gathers the related ones.
    private mutating func smooth(rounds: Int) {
        for _ in 0..<rounds {
            let means: [Double] = blocks.indices.map { block in
                var (sum, count): (Int, Int) = (places[block], 1)
                for neighbor in allNeighbors(of: block) where neighbor != block {
                    sum += places[neighbor]
                    count += 1
                }
                return Double(sum) / Double(count)
            }
            adopt(order.sorted { means[$0] < means[$1] })
        }
    }

    // MARK: Sifting

    /// Sifts until that stops helping, and returns the number of crossings left.
    private mutating func sift() -> Int {
        var crossings: Int = countCrossings()
        var idleRounds: Int = 0
        while crossings > 0, idleRounds < 2, work < BlockOrder.workLimit {
            var gain: Int = 0
            for block in blocks.indices where work < BlockOrder.workLimit {
                gain += sift(block, drifts: idleRounds > 0)
            }
            crossings -= gain
            idleRounds = gain * 200 > crossings ? 0 : idleRounds + 1
        }
        return crossings
    }

    /// Moves a block to its best place, and returns the crossings that this saves. One that `drifts` takes the
    /// farthest of equally good places, which can open a way for others.
    private mutating func sift(_ block: Int, drifts: Bool) -> Int {
        let home: Int = places[block]
        var best: (place: Int, change: Int) = (home, 0)
        for step in [-1, 1] {
            var (place, change): (Int, Int) = (home + step, 0)
            // Places are doubled while a block is on the move, so that it can stand between two others.
            while place >= 0, place < order.count {
                change += step * changeInCrossings(moving: block, at: 2 * place - step, past: order[place])
                if change < best.change
                    || drifts && change == best.change && abs(place - home) > abs(best.place - home)
                {
                    best = (place, change)
                }
                place += step
            }
        }
        order.remove(at: home)
        order.insert(block, at: best.place)
        for place in min(home, best.place)...max(home, best.place) { places[order[place]] = place }
        work += order.count
        return -best.change
    }

    /// The crossings gained if `moved`, which is next to `other`, goes from its left to its right.
    ///
    /// A layout spends most of its time here. The numbers are small, so they are not checked for overflow.
    private mutating func changeInCrossings(moving moved: Int, at doubledPlace: Int, past other: Int) -> Int {
        let (one, two): (Block, Block) = (blocks[moved], blocks[other])
        var (side, change, steps): (Int, Int, Int) = (2 &* max(one.top, two.top), 0, 0)
        let end: Int = 2 &* min(one.bottom, two.bottom) &+ 2
        while side < end {
            let (ours, theirs): (Int, Int) = (one.firstSide &+ side, two.firstSide &+ side)
            let (first, last): (Int, Int) = (sideStarts[theirs], sideStarts[theirs &+ 1])
            for index in sideStarts[ours]..<sideStarts[ours &+ 1] {
                let mine: Int = neighbors[index]
                let place: Int = mine == moved ? doubledPlace : 2 &* places[mine]
                for index in first..<last {
                    let their: Int = neighbors[index]
                    // Two trunks that change places in both layers still run side by side.
                    guard mine != moved || their != other else { continue }
                    let theirPlace: Int = their == moved ? doubledPlace : 2 &* places[their]
                    change &+= (theirPlace &- place).signum()
                }
                steps &+= last &- first &+ 1
            }
            side &+= 1
        }
        work &+= steps
        return change
    }

    private func countCrossings() -> Int {
        var crossings: Int = 0
        for channel in channels {
            // The lower ends so far, in order. Those right of a new one belong to segments that it crosses.
            var ends: [Int] = []
            for (_, lower) in channel.map({ (places[$0.upper], places[$0.lower]) }).sorted(by: <) {
                let index: Int = (ends.lastIndex { $0 <= lower } ?? -1) + 1
                crossings += ends.count - index
                ends.insert(lower, at: index)
            }
        }
        return crossings
    }
}
