extension Widget {
    /// One step along the axis of a distribution.
    public struct DistributionItem {
        private(set) var widget: Widget?
        private(set) var weight: CGFloat = 0
        private var gap: CGFloat = 0

        /// A subview, at the size that it has.
        public static func widget(_ widget: Widget) -> Self { Self(widget: widget) }

        /// A gap of so many cells.
        public static func fixed(_ length: CGFloat) -> Self { Self(gap: length) }

        /// A gap that takes a share of the spare room, in proportion to its weight.
        public static func flexible(_ weight: CGFloat = 1) -> Self {
            Self(weight: weight > 0 ? weight.clampedDistance : 0)
        }

        @MainActor func length(along axis: Axis) -> CGFloat { widget?.frame.size[axis] ?? gap }
    }
}
