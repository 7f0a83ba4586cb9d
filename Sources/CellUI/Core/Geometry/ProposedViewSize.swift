/// The size that a parent offers a child.
///
/// On each axis, nil asks for the child's ideal length, zero for its minimum and infinity for its maximum.
public struct ProposedViewSize: Equatable, Sendable {
    /// The width on offer.
    public var width: CGFloat?
    /// The height on offer.
    public var height: CGFloat?

    /// Asks for the minimum size.
    public static var zero: ProposedViewSize { ProposedViewSize(width: 0, height: 0) }
    /// Asks for the ideal size.
    public static var unspecified: ProposedViewSize { ProposedViewSize(width: nil, height: nil) }
    /// Asks for the maximum size.
    public static var infinity: ProposedViewSize { ProposedViewSize(width: .infinity, height: .infinity) }

    /// Creates an offer from two lengths.
    public init(width: CGFloat?, height: CGFloat?) {
        self.width = width
        self.height = height
    }

    /// Offers exactly `size`.
    public init(_ size: CGSize) {
        self.init(width: size.width, height: size.height)
    }

    /// The offer as a size, with each nil replaced. Infinity stays.
    public func replacingUnspecifiedDimensions(by size: CGSize = CGSize(width: 10, height: 10)) -> CGSize {
        CGSize(width: width ?? size.width, height: height ?? size.height)
    }

    init(along axis: Axis, _ length: CGFloat?, across breadth: CGFloat?) {
        self.init(
            width: axis == .horizontal ? length : breadth, height: axis == .horizontal ? breadth : length)
    }

    subscript(axis: Axis) -> CGFloat? {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }

    /// The answer of a view that takes whatever it is offered.
    var filled: CGSize {
        let size: CGSize = replacingUnspecifiedDimensions()
        return CGSize(width: max(size.width, 0), height: max(size.height, 0))
    }

    var hasNaN: Bool { width?.isNaN == true || height?.isNaN == true }

    /// The offer in whole cells. A length that is not finite stays.
    var floored: ProposedViewSize {
        func floor(_ length: CGFloat) -> CGFloat { length.isFinite ? CGFloat(length.wholeCells) : length }
        return ProposedViewSize(width: width.map(floor), height: height.map(floor))
    }

    /// The offer with `size` taken off, but never below zero.
    func reduced(by size: CGSize) -> ProposedViewSize {
        ProposedViewSize(
            width: width.map { max($0 - size.width, 0) }, height: height.map { max($0 - size.height, 0) })
    }

    /// The offer for a message, such as "40 × nil".
    package var summary: String { "\(width?.summary ?? "nil") × \(height?.summary ?? "nil")" }
}

extension CGFloat {
    /// The number for a message, with no needless decimals.
    package var summary: String { isInfinite ? (self < 0 ? "-∞" : "∞") : String(format: "%g", Double(self)) }
}
