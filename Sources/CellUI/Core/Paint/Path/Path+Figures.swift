/// The curve of a rounded corner. The difference is finer than a cell can show.
public enum RoundedCornerStyle: Hashable, Sendable {
    /// Cells are too coarse to tell the two apart.
    case circular, continuous
}

extension Path {
    /// Creates the outline of a rectangle.
    public init(_ rect: CGRect) {
        self.init()
        guard !rect.isNull else { return }
        addLines(rect.corners)
        closeSubpath()
    }

    /// Creates the outline of a rectangle whose corners are quarters of a circle.
    public init(roundedRect rect: CGRect, cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
        let radius: CGFloat = min(cornerRadius, rect.width / 2, rect.height / 2)
        self.init(rect, corners: Array(repeating: CGSize(width: radius, height: radius), count: 4))
        figure = Figure(
            kind: .roundedRectangle(radii: Array(repeating: cornerRadius, count: 4)), bounds: rect)
    }

    /// Creates the outline of a rectangle whose corners are quarters of an ellipse.
    public init(roundedRect rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
        self.init(rect, corners: Array(repeating: cornerSize, count: 4))
        let radius: CGFloat = cornerSize.height > 0 ? cornerSize.width : 0
        figure = Figure(kind: .roundedRectangle(radii: Array(repeating: radius, count: 4)), bounds: rect)
    }

    /// Creates the outline of a rectangle with a radius for each corner.
    public init(
        roundedRect rect: CGRect, cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous
    ) {
        let limit: CGFloat = min(rect.width, rect.height) / 2
        let radii: [CGFloat] = cornerRadii.clockwise
        self.init(rect, corners: radii.map { CGSize(width: min($0, limit), height: min($0, limit)) })
        figure = Figure(kind: .roundedRectangle(radii: radii), bounds: rect)
    }

    /// Creates the outline of the ellipse that fills a rectangle, clockwise from its rightmost point.
    public init(ellipseIn rect: CGRect) {
        self.init()
        guard !rect.isNull else { return }
        addRelativeArc(
            center: .zero, radius: 1, startAngle: .zero, delta: .radians(2 * .pi),
            transform: CGAffineTransform(translationX: rect.midX, y: rect.midY)
                .scaledBy(x: rect.width / 2, y: rect.height / 2))
        closeSubpath()
        figure = Figure(kind: .ellipse, bounds: rect)
    }

    /// The corners' radii are clockwise from the top left. The outline starts halfway down the right side.
    init(_ rect: CGRect, corners radii: [CGSize]) {
        self.init()
        guard !rect.isNull else { return }
        move(to: CGPoint(x: rect.maxX, y: rect.midY))
        let points: [CGPoint] = rect.corners
        for quarter in 0..<4 {
            let index: Int = (quarter + 2) % 4
            let across: CGFloat = max(0, min(radii[index].width, rect.width / 2))
            let down: CGFloat = max(0, min(radii[index].height, rect.height / 2))
            let corner: CGPoint = points[index]
            guard across > 0, down > 0 else {
                addLine(to: corner)
                continue
            }
            let toCorner = CGAffineTransform(
                translationX: corner.x + (corner.x < rect.midX ? across : -across),
                y: corner.y + (corner.y < rect.midY ? down : -down))
            addRelativeArc(
                center: .zero, radius: 1, startAngle: .degrees(90 * Double(quarter)), delta: .degrees(90),
                transform: toCorner.scaledBy(x: across, y: down))
        }
        closeSubpath()
    }

    /// Adds a rectangle as a subpath.
    public mutating func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
        addPath(Path(rect), transform: transform)
    }

    /// Adds each rectangle as a subpath.
    public mutating func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
        for rect in rects { addRect(rect, transform: transform) }
    }

    /// Adds a rounded rectangle as a subpath.
    public mutating func addRoundedRect(
        in rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous,
        transform: CGAffineTransform = .identity
    ) {
        addPath(Path(roundedRect: rect, cornerSize: cornerSize), transform: transform)
    }

    /// Adds a rectangle with a radius for each corner as a subpath.
    public mutating func addRoundedRect(
        in rect: CGRect, cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous,
        transform: CGAffineTransform = .identity
    ) {
        addPath(Path(roundedRect: rect, cornerRadii: cornerRadii), transform: transform)
    }

    /// Adds the ellipse that fills a rectangle as a subpath.
    public mutating func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
        addPath(Path(ellipseIn: rect), transform: transform)
    }
}
