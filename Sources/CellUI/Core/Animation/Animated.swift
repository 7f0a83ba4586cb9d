/// An animation that has started.
struct AnimationRun {
    let animation: Animation
    let start: TimeInterval

    /// The part of the change that is still to come, from 1 down to about 0, or nil once it has ended.
    func remainder(at time: TimeInterval) -> Double? {
        animation.progress(after: time - start).flatMap { $0.isFinite ? 1 - $0 : nil }
    }
}

/// A value that a node shows, and that follows its target when a change is animated.
///
/// The node overrides `advanceAnimation` to call `advance`.
@MainActor protocol Interpolation<Value> {
    associatedtype Value

    var value: Value { get }

    mutating func set(_ target: Value, in node: Node)

    /// Returns whether the animation is still running.
    mutating func advance(to time: TimeInterval) -> Bool
}

struct Animated<Value: Animatable>: Interpolation {
    private(set) var value: Value
    private(set) var target: Value

    /// The run, and how far from the target it began.
    private var flight: Box<(run: AnimationRun, distance: Value.AnimatableData)>?

    init(_ value: Value) {
        self.value = value
        target = value
    }

    mutating func set(_ newTarget: Value, in node: Node) {
        guard Value.AnimatableData.self != EmptyAnimatableData.self else {
            (value, target) = (newTarget, newTarget)
            return
        }
        let shown: Value.AnimatableData = value.animatableData
        if newTarget.animatableData != target.animatableData {
            // Starting from what is shown makes an interruption seamless.
            flight =
                node.isNew
                ? nil
                : node.host.animator.startRun(for: node).map { Box(($0, shown - newTarget.animatableData)) }
            if flight != nil { node.host.animator.wake(node) }
        }
        (value, target) = (newTarget, newTarget)
        if flight != nil { value.animatableData = shown }
    }

    mutating func advance(to time: TimeInterval) -> Bool {
        value = target
        guard let (run, distance) = flight?.value, let remainder = run.remainder(at: time) else {
            flight = nil
            return false
        }
        value.animatableData += distance.scaled(by: remainder)
        return true
    }
}

/// An interpolation for a value that is found at run time to be `Animatable`.
@MainActor func makeInterpolation<Value>(of value: Value) -> (any Interpolation<Value>)? {
    func open(_ value: some Animatable) -> Any { Animated(value) }
    return (value as? any Animatable).flatMap { open($0) as? any Interpolation<Value> }
}
