/// A rounded rectangle or an ellipse. Sampling their curves at the size of a label gives ragged results, so
/// a path that is exactly one of them remembers it and is drawn by rules made for it.
struct Figure: Sendable {
    enum Kind: Equatable, Sendable {
        /// The radii are clockwise from the top left.
        case roundedRectangle(radii: [CGFloat])
        case capsule
        case ellipse
    }

    var kind: Kind
    var bounds: CGRect

    /// Whether each corner, clockwise from the top left, is round.
    var roundCorners: [Bool] {
        guard case .roundedRectangle(let radii) = kind else { return [true, true, true, true] }
        return radii.map { $0 > 0 }
    }

    /// The transformed figure, or nil if it is no longer upright.
    func applying(_ transform: CGAffineTransform) -> Figure? {
        guard abs(transform.b) < 1e-9, abs(transform.c) < 1e-9 else { return nil }
        var result = Figure(kind: kind, bounds: bounds.applying(transform))
        if case .roundedRectangle(var radii) = kind {
            if transform.a < 0 { radii = [radii[1], radii[0], radii[3], radii[2]] }
            if transform.d < 0 { radii.reverse() }
            result.kind = .roundedRectangle(radii: radii)
        }
        return result
    }
}
