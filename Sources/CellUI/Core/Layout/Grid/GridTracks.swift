/// The columns of a grid, or its rows, as they grow to hold the cells.
struct GridTracks {
    /// A measured cell, seen along one axis.
    struct Extent {
        let tracks: Range<Int>
        let length: CGFloat
        /// The guide to line up with the rest of the track, or `nil` to go by the anchor alone.
        let guide: CGFloat?
        /// The part of the slot's spare room that goes before the cell.
        let anchor: CGFloat
    }

    /// How far the cells of a track reach on either side of their common guide.
    private struct Reach {
        var before: CGFloat = -.infinity
        var after: CGFloat = -.infinity

        var length: CGFloat { before + after }

        mutating func include(_ extent: Extent) {
            guard let guide = extent.guide, guide.isFinite else { return }
            before = max(before, guide)
            after = max(after, extent.length - guide)
        }
    }

    private struct Track {
        let gap: CGFloat
        var length: CGFloat = 0
        var reach: Reach = Reach()
        var isSizedBySingleCell: Bool = false
        /// The single cells of the current priority that are still to be served.
        var waiting: Int = 0

        var isOpen: Bool { waiting > 0 }
    }

    private var tracks: [Track]
    private let offer: CGFloat?

    init(gaps: [CGFloat], offer: CGFloat?) {
        self.tracks = gaps.map { Track(gap: $0) }
        self.offer = offer
    }

    var length: CGFloat { length(of: tracks.indices) }

    /// What each open track may have of the room that the gaps and the closed tracks leave.
    var share: CGFloat? {
        guard let offer, offer.isFinite else { return offer }
        let taken: CGFloat = tracks.reduce(0) { $0 + $1.gap + ($1.isOpen ? 0 : $1.length) }
        return max((offer - taken) / CGFloat(max(tracks.count(where: \.isOpen), 1)), 0)
    }

    /// The length of a run of tracks, with the gaps inside it.
    func length(of range: Range<Int>) -> CGFloat {
        range.reduce(0) { $0 + tracks[$1].length + ($1 == range.lowerBound ? 0 : tracks[$1].gap) }
    }

    /// A single cell is offered the share, and a spanning one whatever the other tracks leave.
    func offer(to range: Range<Int>, share: CGFloat?) -> CGFloat? {
        guard let offer, let share, offer.isFinite else { return offer }
        guard range.count > 1 else { return max(share, length(of: range)) }
        var room: CGFloat = offer - tracks[range.lowerBound].gap
        for (index, track) in tracks.enumerated() where !range.contains(index) {
            room -= track.gap + (track.isOpen ? max(share, track.length) : track.length)
        }
        return max(room, length(of: range))
    }

    mutating func expect(_ range: Range<Int>) {
        if range.count == 1 { tracks[range.lowerBound].waiting += 1 }
    }

    mutating func finish(_ range: Range<Int>) {
        if range.count == 1 { tracks[range.lowerBound].waiting -= 1 }
    }

    mutating func makeRoom(for extent: Extent) {
        guard extent.tracks.count > 1 else {
            var track: Track = tracks[extent.tracks.lowerBound]
            track.reach.include(extent)
            track.length = max(track.length, extent.length, track.reach.length)
            track.isSizedBySingleCell = true
            tracks[extent.tracks.lowerBound] = track
            return
        }
        let excess: CGFloat = extent.length - length(of: extent.tracks)
        guard excess > 0 else { return }
        let unsized: [Int] = extent.tracks.filter { !tracks[$0].isSizedBySingleCell }
        let growing: [Int] = unsized.isEmpty ? Array(extent.tracks) : unsized
        for index in growing { tracks[index].length += excess / CGFloat(growing.count) }
    }

    /// Where each cell starts, from the start of the first track.
    func positions(of extents: [Extent]) -> [CGFloat] {
        var end: CGFloat = 0
        let starts: [CGFloat] = tracks.map { track in
            let start: CGFloat = end + track.gap
            end = start + track.length
            return start
        }
        var reaches: [Reach] = tracks.map { _ in Reach() }
        for extent in extents { reaches[extent.tracks.lowerBound].include(extent) }
        return extents.map { extent in
            let first: Int = extent.tracks.lowerBound
            let slot: CGFloat = length(of: extent.tracks)
            guard slot.isFinite else { return starts[first] }
            guard let guide = extent.guide, guide.isFinite else {
                return starts[first] + (slot - extent.length) * extent.anchor
            }
            return starts[first] + (slot - reaches[first].length) * extent.anchor + reaches[first].before
                - guide
        }
    }
}
