/// How a node's picture differs, for now, from its layout.
@MainActor final class Motion {
    /// The run, and how far from its frame the node was shown when that began.
    private var glide: (run: AnimationRun, distance: CGRect.AnimatableData)?
    private var remainder: Double = 1
    var entrance: TransitionRun?

    func glide(from shown: CGRect, to frame: CGRect, run: AnimationRun) {
        glide = (run, shown.animatableData - frame.animatableData)
        remainder = 1
    }

    func shownFrame(for frame: CGRect) -> CGRect {
        guard let glide else { return frame }
        var shown: CGRect = frame
        shown.animatableData += glide.distance.scaled(by: remainder)
        return shown
    }

    /// Returns whether anything is still moving.
    func advance(to time: TimeInterval) -> Bool {
        if let current = glide?.run.remainder(at: time) { remainder = current } else { glide = nil }
        if entrance?.advance(to: time) == false { entrance = nil }
        return glide != nil || entrance != nil
    }
}
