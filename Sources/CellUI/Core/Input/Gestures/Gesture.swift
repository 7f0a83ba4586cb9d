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

    /// For the engine: what the user can do to perform the gesture.
    var _inputs: _GestureInputs { get }
}

extension Gesture {
    /// For the engine.
    public var _inputs: _GestureInputs { Body.self == Never.self ? [] : body._inputs }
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

    var value: Value? {
        switch self {
        case .unrecognized: nil
        case .changed(let value), .ended(let value): value
        }
    }

    var isUnderWay: Bool { if case .changed = self { true } else { false } }

    func map<Result>(_ transform: (Value) -> Result) -> _GesturePhase<Result> {
        switch self {
        case .unrecognized: .unrecognized
        case .changed(let value): .changed(transform(value))
        case .ended(let value): .ended(transform(value))
        }
    }
}

/// For the engine: kinds of things that a user does, each of which has keys that stand in for it.
public struct _GestureInputs: OptionSet, Sendable {
    /// One bit for each kind.
    public let rawValue: UInt8

    /// Creates a set from its bits.
    public init(rawValue: UInt8) {
        self.rawValue = rawValue
    }

    static var tap: Self { Self(rawValue: 1) }
    static var multipleTap: Self { Self(rawValue: 2) }
    static var longPress: Self { Self(rawValue: 4) }
    static var drag: Self { Self(rawValue: 8) }
    static var magnify: Self { Self(rawValue: 16) }
    static var rotate: Self { Self(rawValue: 32) }

    /// The kinds that press a view, the commonest first.
    var presses: [Self] { [.tap, .multipleTap, .longPress].filter { contains($0) } }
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
    public var _inputs: _GestureInputs { base._inputs }

    /// For the engine.
    public func _recognize(_ track: _PointerTrack) -> _GesturePhase<Base.Value> {
        let phase: _GesturePhase<Base.Value> = base._recognize(track)
        action(phase)
        return phase
    }
}
