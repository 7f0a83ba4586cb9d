/// Some corners of a rectangle.
public struct UIRectCorner: OptionSet, Sendable {
    /// The bits of the corners.
    public let rawValue: UInt

    /// Creates a set from its bits.
    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }

    /// One corner.
    public static let topLeft: UIRectCorner = UIRectCorner(rawValue: 1)
    /// One corner.
    public static let topRight: UIRectCorner = UIRectCorner(rawValue: 2)
    /// One corner.
    public static let bottomLeft: UIRectCorner = UIRectCorner(rawValue: 4)
    /// One corner.
    public static let bottomRight: UIRectCorner = UIRectCorner(rawValue: 8)
    /// All four.
    public static let allCorners: UIRectCorner = UIRectCorner(rawValue: 15)
}

/// UIKit's path, which apps use to round some corners of a shape.
public final class UIBezierPath {
    /// The path so far. Give it to `Path(_:)`.
    public private(set) var cgPath: Path = Path()

    /// Creates an empty path.
    public init() {}

    /// Creates a rectangle.
    public init(rect: CGRect) {
        cgPath = Path(rect)
    }

    /// Creates an ellipse.
    public init(ovalIn rect: CGRect) {
        cgPath = Path(ellipseIn: rect)
    }

    /// Creates a rectangle with round corners.
    public init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
        cgPath = Path(roundedRect: rect, cornerRadius: cornerRadius)
    }

    /// Creates a rectangle with some round corners.
    public init(roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize) {
        func radius(_ corner: UIRectCorner) -> CGFloat { corners.contains(corner) ? cornerRadii.width : 0 }
        cgPath = UnevenRoundedRectangle(
            topLeadingRadius: radius(.topLeft), bottomLeadingRadius: radius(.bottomLeft),
            bottomTrailingRadius: radius(.bottomRight), topTrailingRadius: radius(.topRight)
        ).path(in: rect)
    }

    /// Starts a new figure.
    public func move(to point: CGPoint) {
        cgPath.move(to: point)
    }

    /// Adds a straight line.
    public func addLine(to point: CGPoint) {
        cgPath.addLine(to: point)
    }

    /// Adds a curve with one control point.
    public func addQuadCurve(to point: CGPoint, controlPoint: CGPoint) {
        cgPath.addQuadCurve(to: point, control: controlPoint)
    }

    /// Adds a curve with two control points.
    public func addCurve(to point: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
        cgPath.addCurve(to: point, control1: controlPoint1, control2: controlPoint2)
    }

    /// Closes the figure.
    public func close() {
        cgPath.closeSubpath()
    }
}

extension Path {
    /// Creates a path from a `UIBezierPath`'s `cgPath`.
    @_disfavoredOverload
    public init(_ path: Path) {
        self = path
    }
}
