/// A column of a `LazyVGrid`, or a row of a `LazyHGrid`.
public struct GridItem: Equatable, Sendable {
    /// How much of the grid an item takes.
    public enum Size: Equatable, Sendable {
        /// Exactly this length.
        case fixed(CGFloat)
        /// An equal share of what the fixed items leave, within bounds.
        case flexible(minimum: CGFloat = 1, maximum: CGFloat = .infinity)
        /// The same share, split into as many tracks of at least `minimum` as fit.
        case adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)
    }

    /// How much of the grid the item takes.
    public var size: Size
    /// The gap after the item: by default one cell between columns, and none between rows.
    public var spacing: CGFloat?
    /// Where each view goes in its cell: by default, the centre.
    public var alignment: Alignment?

    /// Creates an item.
    public init(_ size: Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil) {
        self.size = size
        self.spacing = spacing
        self.alignment = alignment
    }
}

extension GridItem {
    /// More than any window can show, since a line is built whole.
    private static var trackLimit: Int { 2000 }

    /// Shares out `breadth` in order. What an item declines goes to later ones, and never to earlier ones.
    static func tracks(for items: [GridItem], in breadth: CGFloat, along axis: Axis) -> [LazyTrack] {
        let fixed: [CGFloat] = items.compactMap {
            if case .fixed(let length) = $0.size { length.clampedLength } else { nil }
        }
        let gaps: CGFloat = items.dropLast().reduce(0) { $0 + $1.gap(along: axis) }
        var room: CGFloat = breadth - gaps - fixed.reduce(0, +)
        var waiting: Int = items.count - fixed.count
        var tracks: [LazyTrack] = []
        var position: CGFloat = 0
        for item in items {
            let gap: CGFloat = item.gap(along: axis)
            let share: CGFloat = max(room, 0) / CGFloat(max(waiting, 1))
            var (count, length): (Int, CGFloat) = (1, 0)
            switch item.size {
            case .fixed(let exact):
                length = exact.clampedLength
            case .flexible(let minimum, let maximum):
                length = max(min(share, maximum), minimum).clampedLength
                (room, waiting) = (room - length, waiting - 1)
            case .adaptive(let minimum, let maximum):
                count = min(
                    max(((share + gap) / max(minimum.clampedLength + gap, 1)).wholeCells, 1), trackLimit)
                length = min((share + gap) / CGFloat(count) - gap, maximum).clampedLength
                (room, waiting) = (room - share, waiting - 1)
            }
            for _ in 0..<count {
                tracks.append(item.track(Stretch(start: position, length: length), along: axis))
                position += length + gap
            }
        }
        return tracks
    }

    /// The breadth that items take when none is offered, given the ideal breadth of a cell.
    static func idealBreadth(of items: [GridItem], cell: CGFloat, along axis: Axis) -> CGFloat {
        let lengths: [CGFloat] = items.map { item in
            switch item.size {
            case .fixed(let exact): exact.clampedLength
            case .flexible(let minimum, let maximum), .adaptive(let minimum, let maximum):
                max(min(cell, maximum), minimum).clampedLength
            }
        }
        return lengths.reduce(0, +) + items.dropLast().reduce(0) { $0 + $1.gap(along: axis) }
    }

    /// The item with its lengths, which run along `axis`, converted from points.
    func inCells(_ scale: PointScale, along axis: Axis) -> GridItem {
        func cells(_ points: CGFloat) -> CGFloat { scale.length(points, along: axis) }
        let converted: Size =
            switch size {
            case .fixed(let exact): .fixed(cells(exact))
            case .flexible(let least, let most): .flexible(minimum: cells(least), maximum: cells(most))
            case .adaptive(let least, let most): .adaptive(minimum: cells(least), maximum: cells(most))
            }
        return GridItem(converted, spacing: spacing.map { scale.gap($0, along: axis) }, alignment: alignment)
    }

    private func gap(along axis: Axis) -> CGFloat {
        spacing.flatMap { $0.isFinite ? $0.clampedDistance : nil } ?? ViewSpacing.standard(along: axis.other)
    }

    private func track(_ stretch: Stretch, along axis: Axis) -> LazyTrack {
        let (horizontal, vertical): (Guide, Guide) = (
            (alignment ?? .center).horizontal.guide, (alignment ?? .center).vertical.guide
        )
        return axis == .vertical
            ? LazyTrack(stretch: stretch, across: horizontal, along: vertical)
            : LazyTrack(stretch: stretch, across: vertical, along: horizontal)
    }
}
