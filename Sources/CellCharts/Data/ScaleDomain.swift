import CellUI

/// The values that a scale covers: a closed range, an array of categories, or `.automatic`.
public protocol ScaleDomain {
    /// For the engine.
    var _domain: _Domain { get }
}

/// For the engine: a domain of any type.
public struct _Domain {
    /// The categories, or the two ends. With none, the data decide.
    var values: [Datum]?
    var includesZero: Bool?
    var isReversed: Bool = false
}

extension ClosedRange: ScaleDomain where Bound: Plottable {
    /// For the engine.
    public var _domain: _Domain { _Domain(values: [lowerBound.datum, upperBound.datum]) }
}

extension Array: ScaleDomain where Element: Plottable {
    /// For the engine.
    public var _domain: _Domain {
        _Domain(
            values: isEmpty ? nil : map(\.datum),
            isReversed: first?.datum.magnitude ?? 0 > last?.datum.magnitude ?? 0)
    }
}

/// A domain that fits the data.
public struct AutomaticScaleDomain: ScaleDomain {
    /// For the engine.
    public let _domain: _Domain
}

extension ScaleDomain where Self == AutomaticScaleDomain {
    /// Fits the data, and zero too if the scale is upright or has bars along it.
    public static var automatic: Self { automatic() }

    /// Fits the data.
    public static func automatic(includesZero: Bool? = nil, reversed: Bool? = nil) -> Self {
        Self(_domain: _Domain(includesZero: includesZero, isReversed: reversed ?? false))
    }
}

/// How numbers are spread along a scale.
public struct ScaleType: Hashable, Sendable {
    private enum Rule: Hashable {
        case linear, log, symmetricLog
        case power(Double)
    }

    private let rule: Rule

    /// Evenly.
    public static let linear: ScaleType = ScaleType(rule: .linear)
    /// Evenly, which is how dates always are.
    public static let date: ScaleType = .linear
    /// Evenly, which is how categories always are.
    public static let category: ScaleType = .linear
    /// By their logarithms. A number that is not positive lies at the low edge.
    public static let log: ScaleType = ScaleType(rule: .log)
    /// By their logarithms, and evenly near zero.
    public static let symmetricLog: ScaleType = ScaleType(rule: .symmetricLog)
    /// By their square roots.
    public static let squareRoot: ScaleType = .power(exponent: 0.5)

    /// By a positive power of each.
    public static func power(exponent: Double) -> ScaleType {
        ScaleType(rule: .power(exponent.clamped(to: 0.01...100)))
    }

    func apply(_ value: Double) -> Double {
        switch rule {
        case .linear: value
        case .log: value <= 0 ? -.infinity : log10(value)
        case .symmetricLog: copysign(log1p(abs(value)), value)
        case .power(let exponent): copysign(pow(abs(value), exponent), value)
        }
    }

    func undo(_ value: Double) -> Double {
        switch rule {
        case .linear: value
        case .log: pow(10, value)
        case .symmetricLog: copysign(expm1(abs(value)), value)
        case .power(let exponent): copysign(pow(abs(value), 1 / exponent), value)
        }
    }
}
