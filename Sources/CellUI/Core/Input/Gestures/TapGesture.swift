/// One click, or several in quick succession on one cell.
public struct TapGesture: Gesture {
    /// The number of clicks.
    public var count: Int

    /// Creates a gesture of `count` clicks.
    public init(count: Int = 1) {
        self.count = count
    }

    /// A built-in gesture has no body.
    public var body: Never { fatalError("TapGesture has no body") }

    /// For the engine.
    public var _inputs: _GestureInputs { count > 1 ? .multipleTap : .tap }

    /// For the engine.
    public func _recognize(_ track: _PointerTrack) -> _GesturePhase<Void> {
        track.recognizeTap(count: count) ? .ended(()) : .unrecognized
    }
}

extension View {
    /// Runs an action when this view is clicked `count` times in quick succession.
    ///
    /// A single click is never held back to see whether another follows.
    public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View {
        gesture(TapGesture(count: count).onEnded(action))
    }
}
