#if !canImport(Darwin)
extension Measurement {
    /// The value and its unit's symbol. Unlike Foundation on Apple's systems, it does not convert to the locale's units.
    public func formatted() -> String { "\(value.formatted()) \(unit.symbol)" }
}
#endif
