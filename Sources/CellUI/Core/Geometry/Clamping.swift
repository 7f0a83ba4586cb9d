// Lengths come from apps' code, and can be any number. These clamps make them safe to compute with.
extension CGFloat {
    /// The longest length that is placed. A longer one is cut to it.
    static var maxLength: CGFloat { 1e9 }

    /// The farthest that a view is placed from the window. From there, no length can reach back to the screen.
    static var maxPosition: CGFloat { 1e12 }

    /// The number cut to the range from 0 to `maxLength`. NaN becomes 0.
    var clampedLength: CGFloat { self > 0 ? clampedDistance : 0 }

    /// The number cut to ±`maxLength`, so that subtracting one infinity from another does not give NaN.
    var clampedDistance: CGFloat { self > .maxLength ? .maxLength : self < -.maxLength ? -.maxLength : self }

    /// The number cut to ±`maxPosition`.
    var clampedPosition: CGFloat {
        self > .maxPosition ? .maxPosition : self < -.maxPosition ? -.maxPosition : self
    }
}

extension Double {
    /// The number cut to the range from 0 to 1. NaN becomes 0.
    var clampedFraction: Double { self > 0 ? Swift.min(self, 1) : 0 }
}

extension CGSize {
    var hasNaN: Bool { width.isNaN || height.isNaN }

    /// A view whose size has a NaN is not drawn, so its container counts it as taking no room.
    var zeroIfNaN: CGSize { hasNaN ? .zero : self }

    /// The size with each side cut to the range from 0 to `maxLength`. NaN stays, so that it can be reported.
    var clampedSize: CGSize {
        CGSize(width: max(width.clampedDistance, 0), height: max(height.clampedDistance, 0))
    }
}
