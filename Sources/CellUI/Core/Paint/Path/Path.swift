/// An outline made of lines and curves, measured in cells.
///
/// A cell is about twice as tall as wide and a path is not corrected for that: an arc of radius 4 spans
/// eight columns and eight rows. `Circle` is the shape that looks round.
public struct Path: Equatable, Sendable {
    /// One step in drawing a path.
    public enum Element: Equatable, Sendable {
        /// Starts a subpath at a point.
        case move(to: CGPoint)
        /// A straight line to a point.
        case line(to: CGPoint)
        /// A curve with one control point.
        case quadCurve(to: CGPoint, control: CGPoint)
        /// A curve with two control points.
        case curve(to: CGPoint, control1: CGPoint, control2: CGPoint)
        /// A straight line back to the subpath's start.
        case closeSubpath
    }

    private(set) var elements: [Element] = []

    /// What the whole path is, if it is one of the figures that have characters of their own.
    var figure: Figure?

    /// The end of the last line or curve, or nil if the path is empty.
    public private(set) var currentPoint: CGPoint?

    private var subpathStart: CGPoint?

    /// Creates an empty path.
    public init() {}

    /// Creates an empty path and lets the closure draw it.
    public init(_ build: (inout Path) -> Void) {
        build(&self)
    }

    /// Whether the path has no elements.
    public var isEmpty: Bool { elements.isEmpty }

    /// Whether two paths have the same elements.
    public static func == (left: Path, right: Path) -> Bool { left.elements == right.elements }

    /// Calls the closure with each element in order.
    public func forEach(_ body: (Element) -> Void) {
        elements.forEach(body)
    }

    /// Starts a new subpath.
    public mutating func move(to end: CGPoint) {
        append(.move(to: end))
    }

    /// Adds a straight line from the current point.
    public mutating func addLine(to end: CGPoint) {
        append(.line(to: end))
    }

    /// Starts a new subpath at the first point and joins the others to it in order.
    public mutating func addLines(_ points: [CGPoint]) {
        for (index, point) in points.enumerated() {
            append(index == 0 ? .move(to: point) : .line(to: point))
        }
    }

    /// Adds a quadratic Bézier curve from the current point.
    public mutating func addQuadCurve(to end: CGPoint, control: CGPoint) {
        append(.quadCurve(to: end, control: control))
    }

    /// Adds a cubic Bézier curve from the current point.
    public mutating func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
        append(.curve(to: end, control1: control1, control2: control2))
    }

    /// Joins the current point to the start of the subpath.
    public mutating func closeSubpath() {
        append(.closeSubpath)
    }

    /// Adds another path's elements.
    public mutating func addPath(_ path: Path, transform: CGAffineTransform = .identity) {
        let wasEmpty: Bool = isEmpty
        for element in path.elements {
            append(transform.isIdentity ? element : element.applying(transform))
        }
        if wasEmpty { figure = path.figure?.applying(transform) }
    }

    /// Returns the path with each of its points transformed.
    public func applying(_ transform: CGAffineTransform) -> Path {
        transform.isIdentity ? self : Path { $0.addPath(self, transform: transform) }
    }

    /// Returns the path moved across and down.
    public func offsetBy(dx: CGFloat, dy: CGFloat) -> Path {
        applying(CGAffineTransform(translationX: dx, y: dy))
    }

    private mutating func append(_ element: Element) {
        figure = nil
        switch element {
        case .move(let end):
            (subpathStart, currentPoint) = (end, end)
        case .line(let end), .quadCurve(let end, _), .curve(let end, _, _):
            guard currentPoint != nil else { return move(to: end) }
            currentPoint = end
        case .closeSubpath:
            guard currentPoint != nil else { return }
            currentPoint = subpathStart
        }
        elements.append(element)
    }
}

extension Path.Element {
    fileprivate func applying(_ transform: CGAffineTransform) -> Path.Element {
        switch self {
        case .move(let end): .move(to: end.applying(transform))
        case .line(let end): .line(to: end.applying(transform))
        case .quadCurve(let end, let control):
            .quadCurve(to: end.applying(transform), control: control.applying(transform))
        case .curve(let end, let first, let second):
            .curve(
                to: end.applying(transform), control1: first.applying(transform),
                control2: second.applying(transform))
        case .closeSubpath: .closeSubpath
        }
    }
}
