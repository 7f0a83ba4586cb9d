/// Makes a struct `Animatable` in all its stored variables, with no `animatableData` to write.
///
///     @Animatable struct Arc: Shape {
///         var angle: Angle
///         @AnimatableIgnored var isClockwise: Bool
///         …
///     }
@attached(extension, conformances: Animatable) @attached(member, names: named(animatableData))
public macro Animatable() = #externalMacro(module: "CellUIMacros", type: "AnimatableMacro")

/// Keeps a variable out of what `@Animatable` animates.
@attached(peer)
public macro AnimatableIgnored() = #externalMacro(module: "CellUIMacros", type: "AnimatableIgnoredMacro")

/// For `@Animatable`: the animatable data of several values.
public struct _AnimatableList: VectorArithmetic {
    /// Empty for zero.
    private var parts: [_AnyAnimatableData] = []

    /// Takes the data of each value.
    public init<each Value: Animatable>(_ values: repeat each Value) {
        for value in repeat each values { parts.append(_AnyAnimatableData(of: value)) }
    }

    /// Gives a value the data that has this place in the list.
    public func assign<Value: Animatable>(_ index: Int, to value: inout Value) {
        value = self[index].applied(to: value)
    }

    /// No data.
    public static var zero: Self { Self() }

    /// Adds part by part.
    public static func + (left: Self, right: Self) -> Self { left.combined(with: right, by: +) }

    /// Subtracts part by part.
    public static func - (left: Self, right: Self) -> Self { left.combined(with: right, by: -) }

    /// Scales each part.
    public mutating func scale(by rhs: Double) {
        for index in parts.indices { parts[index].scale(by: rhs) }
    }

    /// The sum of the parts' squared magnitudes.
    public var magnitudeSquared: Double { parts.reduce(0) { $0 + $1.magnitudeSquared } }

    private subscript(index: Int) -> _AnyAnimatableData {
        parts.indices.contains(index) ? parts[index] : .zero
    }

    private func combined(
        with other: Self, by operation: (_AnyAnimatableData, _AnyAnimatableData) -> _AnyAnimatableData
    ) -> Self {
        var result = Self()
        result.parts = (0..<max(parts.count, other.parts.count)).map { operation(self[$0], other[$0]) }
        return result
    }
}
