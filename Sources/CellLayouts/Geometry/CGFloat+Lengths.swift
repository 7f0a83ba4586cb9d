import CellUI

extension CGFloat {
    /// What rounding error may add to a length that fits exactly.
    static let slack: CGFloat = 1e-6

    /// A length that is safe to add up and to convert to `Int`. NaN, infinity and negatives become zero.
    var clampedLength: CGFloat { isFinite ? Swift.min(Swift.max(self, 0), 1e9) : 0 }

    /// The nearest whole cell to an edge in `0...end`. The far edge stays exact, so that slots tile.
    func wholeEdge(upTo end: CGFloat) -> CGFloat {
        self >= end - .slack ? end : Swift.min(rounded(), end)
    }
}

/// The ways in which these layouts read one axis of a proposal.
extension CGFloat? {
    /// The room on offer, or `nil` if it is unlimited.
    var limit: CGFloat? {
        guard let length = self, length < .infinity else { return nil }
        return length.clampedLength
    }

    /// The offer, with infinity as the widest window: finite, yet enough for a stack to serve the answer late.
    var boundedLimit: CGFloat? { self == .infinity ? 2_000 : limit }

    /// The answer of a layout that takes all the room it is offered.
    func filled(ideal: @autoclosure () -> CGFloat) -> CGFloat {
        limit ?? Swift.max(ideal(), boundedLimit ?? 0)
    }
}
