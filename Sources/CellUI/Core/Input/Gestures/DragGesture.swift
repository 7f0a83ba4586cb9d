/// Moving the pointer with the left button held. It goes on outside the view until the button is released.
public struct DragGesture: Gesture {
    /// How far a drag has gone, in points. It moves a whole cell at a time.
    public struct Value: Equatable, Sendable {
        /// The cell that the pointer is on.
        public var location: CGPoint
        /// The cell where the button went down.
        public var startLocation: CGPoint
        /// When the pointer got to `location`.
        public var time: Date

        /// The way from `startLocation` to `location`.
        public var translation: CGSize {
            CGSize(width: location.x - startLocation.x, height: location.y - startLocation.y)
        }

        /// Zero, since a terminal's pointer has no momentum.
        public var velocity: CGSize { .zero }

        /// The same as `location`, since a terminal's pointer has no momentum.
        public var predictedEndLocation: CGPoint { location }

        /// The same as `translation`, since a terminal's pointer has no momentum.
        public var predictedEndTranslation: CGSize { translation }
    }

    /// How far the pointer must move before the drag begins. With 0 it begins at the press.
    public var minimumDistance: CGFloat
    /// What locations are measured from, as it stood when the button went down.
    public var coordinateSpace: CoordinateSpace

    /// Creates a drag.
    public init(minimumDistance: CGFloat = 1, coordinateSpace: CoordinateSpace = .local) {
        self.minimumDistance = minimumDistance
        self.coordinateSpace = coordinateSpace
    }

    /// A built-in gesture has no body.
    public var body: Never { fatalError("DragGesture has no body") }

    /// For the engine.
    public var _inputs: _GestureInputs { .drag }

    /// For the engine.
    public func _recognize(_ track: _PointerTrack) -> _GesturePhase<Value> {
        let isPossible: Bool = !track.isCancelled && track.keyInput ?? .drag == .drag
        if isPossible, track.distance >= minimumDistance { track.progress.hasBegun = true }
        track.progress.isPending = isPossible && !track.progress.hasBegun && !track.press.isReleased
        guard isPossible, track.progress.hasBegun else { return .unrecognized }
        let value = Value(
            location: track.convert(track.press.location, to: coordinateSpace),
            startLocation: track.convert(track.press.start, to: coordinateSpace),
            time: track.node.host.animator.clock.date())
        return track.press.isReleased ? .ended(value) : .changed(value)
    }
}
