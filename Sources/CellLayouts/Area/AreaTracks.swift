import CellUI

/// The columns or the rows of an ``AreaLayout``, sized.
struct AreaTracks {
    /// A subview's ideal length, and the tracks that it lies across.
    struct Need {
        let tracks: Range<Int>
        let length: () -> CGFloat
    }

    private var starts: [CGFloat] = []
    private var ends: [CGFloat] = []
    private(set) var length: CGFloat = 0

    /// Fixed tracks are served first, then fitted ones, and the weighted share the rest.
    init(_ rules: [AreaLayout.Track.Rule], needs: [Need], gap: CGFloat, offer: CGFloat?) {
        let weights: [CGFloat] = rules.map { if case .weighted(let weight) = $0 { weight } else { 0 } }
        let fixed: [CGFloat] = rules.map { if case .fixed(let length) = $0 { length } else { 0 } }
        var lengths: [CGFloat] = fixed
        func shortfall(of need: Need) -> CGFloat {
            need.length() - lengths[need.tracks].reduce(0, +) - gap * CGFloat(need.tracks.count - 1)
        }
        var flexible: [Need] = []
        for need in needs.sorted(by: { $0.tracks.count < $1.tracks.count }) {
            let fitted: [Int] = need.tracks.filter { rules[$0] == .fitted }
            if weights[need.tracks].contains(where: { $0 > 0 }) {
                flexible.append(need)
            } else if !fitted.isEmpty {
                let share: CGFloat = (max(shortfall(of: need), 0) / CGFloat(fitted.count) - .slack).rounded(
                    .up)
                for track in fitted { lengths[track] += share }
            }
        }
        let gaps: CGFloat = gap * CGFloat(max(rules.count - 1, 0))
        let reserved: CGFloat = lengths.reduce(gaps, +)
        func idealForWeighted() -> CGFloat {
            let unit: CGFloat =
                flexible.map { shortfall(of: $0) / weights[$0.tracks].reduce(0, +) }.max() ?? 0
            return min(unit * weights.reduce(0, +) - .slack, 1e9).clampedLength.rounded(.up)
        }
        length =
            weights.contains { $0 > 0 }
            ? offer.filled(ideal: reserved + idealForWeighted()) : min(reserved, offer.limit ?? .infinity)
        // With too little room the longest fitted tracks give way, and with still less the last tracks are cut.
        let claims: [Claim] = rules.indices.map {
            reserved > length
                ? Claim(capacity: lengths[$0] - fixed[$0]) : Claim(weight: weights[$0], capacity: .infinity)
        }
        let given: [CGFloat] = reserved > length ? fixed : lengths
        var position: CGFloat = 0
        for (base, share) in zip(given, claims.shares(of: length - given.reduce(gaps, +))) {
            starts.append(position.wholeEdge(upTo: length))
            ends.append((position + base + share).wholeEdge(upTo: length))
            position += base + share + gap
        }
    }

    func start(of tracks: Range<Int>) -> CGFloat { starts[tracks.lowerBound] }

    func length(of tracks: Range<Int>) -> CGFloat { ends[tracks.upperBound - 1] - start(of: tracks) }
}
