import CellGrid

/// Something that the user does with the left mouse button, from its press to its release.
@MainActor @preconcurrency public protocol Gesture<Value> {
    /// What the gesture tells its actions.
    associatedtype Value
    /// The type of the gesture that this one is made of.
    associatedtype Body: Gesture

    /// The gesture that this one is made of.
    var body: Body { get }

    /// For the engine: what the press so far amounts to. It runs the gesture's actions.
    func _recognize(_ track: _PointerTrack) -> _GesturePhase<Value>
}

extension Gesture where Value == Body.Value {
    /// For the engine.
    public func _recognize(_ track: _PointerTrack) -> _GesturePhase<Value> { body._recognize(track) }
}

extension Never: Gesture {
    /// There is no such gesture, so it has no value.
    public typealias Value = Never
}

/// For the engine: how far a gesture has got.
public enum _GesturePhase<Value> {
    /// The press is not this gesture, or not yet.
    case unrecognized
    /// The gesture is under way.
    case changed(Value)
    /// The gesture is complete.
    case ended(Value)
}

/// For the engine: one press of the button so far, as seen from one view.
public struct _PointerTrack {
    let press: PointerPress
    let node: LayoutNode

    /// The view's place when the press began, so that a view which follows a drag does not disturb it.
    let geometry: GeometryProxy

    @MainActor func isTap(count: Int) -> Bool {
        press.isReleased && press.clickCount.isMultiple(of: max(count, 1))
            && (press.location == press.start || node.cellFrame.contains(press.location))
    }

    func convert(_ point: GridPoint, to space: CoordinateSpace) -> CGPoint {
        let origin: CGPoint = geometry.origin(of: space)
        return geometry.scale.points(
            CGPoint(x: point.x - origin.x.snappedCell, y: point.y - origin.y.snappedCell))
    }
}

extension Gesture {
    /// Runs an action when the gesture is complete.
    public func onEnded(_ action: @escaping (Value) -> Void) -> _ActionGesture<Self> {
        _ActionGesture(base: self) { if case .ended(let value) = $0 { action(value) } }
    }

    /// Runs an action each time that the gesture's value changes.
    public func onChanged(_ action: @escaping (Value) -> Void) -> _ActionGesture<Self>
    where Value: Equatable {
        _ActionGesture(base: self) { if case .changed(let value) = $0 { action(value) } }
    }
}

/// A gesture with an action.
public struct _ActionGesture<Base: Gesture>: Gesture {
    let base: Base
    let action: (_GesturePhase<Base.Value>) -> Void

    /// A built-in gesture has no body.
    public var body: Never { fatalError("\(Self.self) has no body") }

    /// For the engine.
    public func _recognize(_ track: _PointerTrack) -> _GesturePhase<Base.Value> {
        let phase: _GesturePhase<Base.Value> = base._recognize(track)
        action(phase)
        return phase
    }
}

extension View {
    /// Attaches a gesture. It starts on what this view draws, or anywhere in its `contentShape`.
    ///
    /// A control inside this view takes the press first. Of several gestures, the first to be recognized has the
    /// press to itself, and the innermost wins a tie.
    public func gesture(_ gesture: some Gesture, isEnabled: Bool = true) -> some View {
        attaching(gesture, isEnabled: isEnabled, isSimultaneous: false)
    }

    /// Attaches a gesture that follows a press whichever control or other gesture takes it.
    public func simultaneousGesture(_ gesture: some Gesture, isEnabled: Bool = true) -> some View {
        attaching(gesture, isEnabled: isEnabled, isSimultaneous: true)
    }

    private func attaching(_ gesture: some Gesture, isEnabled: Bool, isSimultaneous: Bool) -> some View {
        func recognize(_ track: _PointerTrack) -> Bool {
            guard isEnabled else { return false }
            if case .unrecognized = gesture._recognize(track) { return false }
            return true
        }
        return wrapped(in: GestureNode.self, (recognize, isSimultaneous))
    }
}

final class GestureNode: PassThroughNode, ModifierNode, Responder {
    /// Returns whether the press is this gesture.
    private(set) var recognize: (_PointerTrack) -> Bool = { _ in false }
    private(set) var isSimultaneous: Bool = false

    func configure(_ gesture: (recognize: (_PointerTrack) -> Bool, isSimultaneous: Bool)) {
        (recognize, isSimultaneous) = gesture
        if isNew { becomeResponder() }
    }
}
