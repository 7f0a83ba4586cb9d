// A mouse cannot pinch or twist, so keys do, while the focus is on or inside the view.

/// A pinch. `+` performs a whole one that enlarges by a quarter, and `-` one that undoes that.
public struct MagnifyGesture: Gesture {
    /// Has no effect: every step is recognized.
    public var minimumScaleDelta: CGFloat

    /// Creates the gesture.
    public init(minimumScaleDelta: CGFloat = 0.01) {
        self.minimumScaleDelta = minimumScaleDelta
    }

    /// How far the gesture has gone.
    public struct Value: Equatable, Sendable {
        /// The factor by which the view is enlarged.
        public var magnification: CGFloat
        /// The middle of the view.
        public var startLocation: CGPoint
        /// The middle of the view, as fractions of its size.
        public var startAnchor: UnitPoint { .center }
    }

    /// A built-in gesture has no body.
    public var body: Never { fatalError("MagnifyGesture has no body") }

    /// For the engine.
    public var _inputs: _GestureInputs { .magnify }

    /// For the engine.
    public func _recognize(_ track: _PointerTrack) -> _GesturePhase<Value> {
        track.phase(of: .magnify).map {
            Value(magnification: CGFloat(pow(1.25, track.step)), startLocation: $0)
        }
    }
}

/// A twist. `]` performs a whole one of 15° clockwise, and `[` one that undoes that.
public struct RotateGesture: Gesture {
    /// Has no effect: every step is recognized.
    public var minimumAngleDelta: Angle

    /// Creates the gesture.
    public init(minimumAngleDelta: Angle = .degrees(1)) {
        self.minimumAngleDelta = minimumAngleDelta
    }

    /// How far the gesture has gone.
    public struct Value: Equatable, Sendable {
        /// How far the view is turned clockwise.
        public var rotation: Angle
        /// The middle of the view.
        public var startLocation: CGPoint
        /// The middle of the view, as fractions of its size.
        public var startAnchor: UnitPoint { .center }
    }

    /// A built-in gesture has no body.
    public var body: Never { fatalError("RotateGesture has no body") }

    /// For the engine.
    public var _inputs: _GestureInputs { .rotate }

    /// For the engine.
    public func _recognize(_ track: _PointerTrack) -> _GesturePhase<Value> {
        track.phase(of: .rotate).map { Value(rotation: .degrees(15 * track.step), startLocation: $0) }
    }
}

/// The older form of `MagnifyGesture`, whose value is the factor alone.
public struct MagnificationGesture: Gesture {
    /// Has no effect: every step is recognized.
    public var minimumScaleDelta: CGFloat

    /// Creates the gesture.
    public init(minimumScaleDelta: CGFloat = 0.01) {
        self.minimumScaleDelta = minimumScaleDelta
    }

    /// The factor by which the view is enlarged.
    public typealias Value = CGFloat

    /// The gesture that this one is made of.
    public var body: AnyGesture<CGFloat> { AnyGesture(MagnifyGesture().map(\.magnification)) }
}

/// The older form of `RotateGesture`, whose value is the angle alone.
public struct RotationGesture: Gesture {
    /// Has no effect: every step is recognized.
    public var minimumAngleDelta: Angle

    /// Creates the gesture.
    public init(minimumAngleDelta: Angle = .degrees(1)) {
        self.minimumAngleDelta = minimumAngleDelta
    }

    /// How far the view is turned clockwise.
    public typealias Value = Angle

    /// The gesture that this one is made of.
    public var body: AnyGesture<Angle> { AnyGesture(RotateGesture().map(\.rotation)) }
}

extension _PointerTrack {
    /// How far a key has got with acting out `input`, and where.
    fileprivate func phase(of input: _GestureInputs) -> _GesturePhase<CGPoint> {
        guard keyInput == input, !isCancelled else { return .unrecognized }
        progress.hasBegun = true
        let location: CGPoint = convert(press.start, to: .local)
        return press.isReleased ? .ended(location) : .changed(location)
    }
}
