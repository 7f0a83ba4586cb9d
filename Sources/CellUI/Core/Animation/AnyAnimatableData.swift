/// The animatable data of a value whose type is hidden. Data of different types do not mix: their
/// difference is zero, so a change of type jumps.
public struct _AnyAnimatableData: VectorArithmetic {
    /// The data, and the type of the value that it came from. Nil is zero.
    private var content: (owner: Any.Type, data: any VectorArithmetic)?

    /// No data.
    public static var zero: Self { Self(content: nil) }

    /// Adds data of the same type.
    public static func + (left: Self, right: Self) -> Self {
        left.content == nil ? right : left.combined(with: right, sign: 1) ?? left
    }

    /// Subtracts data of the same type.
    public static func - (left: Self, right: Self) -> Self {
        if left.content == nil { return right.scaled(by: -1) }
        return right.content == nil ? left : left.combined(with: right, sign: -1) ?? .zero
    }

    /// Whether two values hold the same data.
    public static func == (left: Self, right: Self) -> Bool {
        left.content?.owner == right.content?.owner && (left - right).magnitudeSquared == 0
    }

    /// Scales the data.
    public mutating func scale(by rhs: Double) {
        content?.data.scale(by: rhs)
    }

    /// The data's squared magnitude.
    public var magnitudeSquared: Double { content?.data.magnitudeSquared ?? 0 }

    /// `value` with this as its animatable data, if the types agree.
    func applied<Value: Animatable>(to value: Value) -> Value {
        guard let content, content.owner == Value.self, let data = content.data as? Value.AnimatableData
        else {
            return value
        }
        var result: Value = value
        result.animatableData = data
        return result
    }

    private func combined(with other: Self, sign: Double) -> Self? {
        guard let content, let otherContent = other.content, content.owner == otherContent.owner else {
            return nil
        }
        func combine<Vector: VectorArithmetic>(_ data: Vector) -> Self? {
            (otherContent.data as? Vector).map { Self(content: (content.owner, data + $0.scaled(by: sign))) }
        }
        return combine(content.data)
    }
}

extension _AnyAnimatableData {
    init<Value: Animatable>(of value: Value) {
        content = (Value.self, value.animatableData)
    }
}
