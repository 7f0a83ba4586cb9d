/// A `TapGesture` that tells where it landed.
public struct SpatialTapGesture: Gesture {
    /// Where a tap landed.
    public struct Value: Equatable, Sendable {
        /// The cell's column and row, or under a `pointScale` its middle.
        public var location: CGPoint
    }

    /// The number of clicks.
    public var count: Int
    /// What the location is measured from.
    public var coordinateSpace: CoordinateSpace

    /// Creates a gesture of `count` clicks.
    public init(count: Int = 1, coordinateSpace: CoordinateSpace = .local) {
        self.count = count
        self.coordinateSpace = coordinateSpace
    }

    /// A built-in gesture has no body.
    public var body: Never { fatalError("SpatialTapGesture has no body") }

    /// For the engine.
    public var _inputs: _GestureInputs { count > 1 ? .multipleTap : .tap }

    /// For the engine.
    public func _recognize(_ track: _PointerTrack) -> _GesturePhase<Value> {
        guard track.recognizeTap(count: count) else { return .unrecognized }
        return .ended(Value(location: track.convert(track.press.location, to: coordinateSpace)))
    }
}

extension View {
    /// Runs an action, with the cell's column and row, when this view is clicked `count` times in quick succession.
    @_disfavoredOverload
    public func onTapGesture(
        count: Int = 1, coordinateSpace: CoordinateSpace = .local, perform action: @escaping (CGPoint) -> Void
    ) -> some View {
        gesture(
            SpatialTapGesture(count: count, coordinateSpace: coordinateSpace).onEnded { action($0.location) })
    }
}
