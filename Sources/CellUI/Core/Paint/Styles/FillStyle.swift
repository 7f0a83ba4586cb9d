/// Which parts of a path that crosses itself are inside.
public struct FillStyle: Equatable, Sendable {
    /// Whether to use the even-odd rule rather than the non-zero one.
    public var isEOFilled: Bool
    /// Has no effect: a quarter of a cell is filled or it is not.
    public var isAntialiased: Bool

    /// Creates a fill style.
    public init(eoFill: Bool = false, antialiased: Bool = true) {
        isEOFilled = eoFill
        isAntialiased = antialiased
    }

    func covers(winding: Int) -> Bool { isEOFilled ? !winding.isMultiple(of: 2) : winding != 0 }
}
