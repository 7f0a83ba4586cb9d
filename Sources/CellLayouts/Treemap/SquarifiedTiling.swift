import CellUI

/// Cuts a rectangle into nearly square tiles, by the method of Bruls, Huizing and van Wijk (2000).
///
/// Heaviest first, tiles join a strip along the shorter side of what is left for as long as that makes the
/// strip's most elongated tile squarer.
struct SquarifiedTiling {
    /// Holds edges, not sizes, so that neighbours share the very same number and round the same way.
    struct Tile {
        var left: CGFloat = 0
        var top: CGFloat = 0
        var right: CGFloat = 0
        var bottom: CGFloat = 0

        var size: CGSize { CGSize(width: right - left, height: bottom - top) }

        /// Removes and returns a part from the start of `axis`.
        mutating func cut(_ fraction: CGFloat, along axis: Axis) -> Tile {
            var part: Tile = self
            if axis == .horizontal {
                left = fraction < 1 ? left + size.width * fraction : right
                part.right = left
            } else {
                top = fraction < 1 ? top + size.height * fraction : bottom
                part.bottom = top
            }
            return part
        }
    }

    /// One tile for each weight, empty where the weight is zero.
    private(set) var tiles: [Tile]

    init(weights: [CGFloat], size: CGSize) {
        tiles = weights.map { _ in Tile() }
        var waiting: ArraySlice<Int> = weights.indices.filter { weights[$0] > 0 }
            .sorted { weights[$0] > weights[$1] }[...]
        var free = Tile(right: size.width, bottom: size.height)
        var freeWeight: CGFloat = weights.reduce(0, +)
        while !waiting.isEmpty {
            let count: Int = Self.stripCount(waiting.lazy.map { weights[$0] }, of: freeWeight, in: free.size)
            let members: ArraySlice<Int> = waiting.prefix(count)
            waiting = waiting.dropFirst(count)

            let axis: Axis = free.size.width >= free.size.height ? .horizontal : .vertical
            var stripWeight: CGFloat = members.reduce(0) { $0 + weights[$1] }
            var strip: Tile = free.cut(waiting.isEmpty ? 1 : stripWeight / freeWeight, along: axis)
            freeWeight = max(freeWeight - stripWeight, 0)
            for index in members {
                tiles[index] = strip.cut(
                    index == members.last ? 1 : weights[index] / stripWeight, along: axis.crossing)
                stripWeight -= weights[index]
            }
        }
    }

    /// How many of `weights`, which descend, make the squarest strip. It is at least one.
    private static func stripCount(_ weights: some Sequence<CGFloat>, of total: CGFloat, in size: CGSize)
        -> Int
    {
        let elongation: CGFloat = max(size.width, size.height) / min(size.width, size.height)
        var count: Int = 0
        var sum: CGFloat = 0
        var heaviest: CGFloat = 0
        var best: CGFloat = .infinity
        for weight in weights {
            sum += weight
            heaviest = max(heaviest, weight)
            // In units of the shorter side, which the strip spans.
            let thickness: CGFloat = elongation * sum / total
            let worst: CGFloat = max(heaviest / sum / thickness, thickness * sum / weight)
            guard count == 0 || worst <= best else { break }
            best = worst
            count += 1
        }
        return count
    }
}
