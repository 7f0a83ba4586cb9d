/// How a lazy container lays out its lines. A line is one subview of a stack, or one row of a vertical grid.
struct LazyArrangement: Equatable {
    let axis: Axis

    /// The guide across the axis: for a stack's subviews, or for a grid's tracks as a block.
    let guide: Guide
    private(set) var spacing: CGFloat
    private let isSpacingGiven: Bool

    /// A grid's columns or rows. A stack has none.
    private(set) var items: [GridItem]?
    let pinnedViews: PinnedScrollableViews

    init(
        axis: Axis, guide: Guide, spacing: CGFloat?, items: [GridItem]? = nil,
        pinnedViews: PinnedScrollableViews = []
    ) {
        self.axis = axis
        self.guide = guide
        self.spacing =
            spacing.flatMap { $0.isFinite ? min($0.clampedDistance, LazyLine.longest) : nil }
            ?? ViewSpacing.standard(along: axis)
        isSpacingGiven = spacing?.isFinite == true
        self.items = items
        self.pinnedViews = pinnedViews
    }

    /// The arrangement with the lengths that an app gave converted from points.
    func inCells(_ scale: PointScale) -> LazyArrangement {
        guard scale.isScaled else { return self }
        var result: LazyArrangement = self
        if isSpacingGiven { result.spacing = min(scale.gap(spacing, along: axis), LazyLine.longest) }
        result.items = items?.map { $0.inCells(scale, along: axis.other) }
        return result
    }

    /// The one track of a stack, and of a grid's headers and footers.
    func wholeTrack(breadth: CGFloat) -> LazyTrack {
        LazyTrack(stretch: Stretch(start: 0, length: breadth), across: guide, along: nil)
    }

    /// The tracks, aligned as a block within `breadth`. There is at least one.
    func tracks(in breadth: CGFloat) -> [LazyTrack] {
        var tracks: [LazyTrack] = GridItem.tracks(for: items ?? [], in: breadth, along: axis)
        guard let used = tracks.last?.stretch.end else { return [wholeTrack(breadth: breadth)] }
        func position(in length: CGFloat) -> CGFloat {
            ViewDimensions(size: CGSize(along: axis, 0, across: length)).value(of: guide)
        }
        let indent: CGFloat = position(in: max(breadth, used)) - position(in: used)
        for index in tracks.indices { tracks[index].stretch.start += indent }
        return tracks
    }
}

/// One column of a vertical lazy container, or one row of a horizontal one.
struct LazyTrack {
    var stretch: Stretch

    /// The guides that place a subview in its cell. A subview that is alone on its line needs none along it.
    let across: Guide
    let along: Guide?
}

/// The parts of a section that stay in view while the section does.
public struct PinnedScrollableViews: OptionSet, Sendable {
    /// One bit for each part.
    public let rawValue: UInt32

    /// Creates a set from its bits.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// The header.
    public static let sectionHeaders: PinnedScrollableViews = PinnedScrollableViews(rawValue: 1)
    /// The footer.
    public static let sectionFooters: PinnedScrollableViews = PinnedScrollableViews(rawValue: 2)
}
