/// The size of one cell, in points. Set it with `pointScale(_:)`.
///
/// By default a cell is one point each way. Under any other scale points are square, as they are on a screen of
/// pixels, and so a circle or a ring needs no correction to look round.
public struct PointScale: Hashable, Sendable {
    /// The number of points across a cell.
    public let width: CGFloat
    /// The number of points down a cell.
    public let height: CGFloat

    /// One point to a cell, which is the default.
    public static var cells: PointScale { PointScale(unchecked: 1, 1) }

    /// 8 by 16 points to a cell, which is about the size of a character of body text on iOS.
    public static var iOS: PointScale { PointScale(unchecked: 8, 16) }

    /// Creates a scale. Each side is kept between 0.001 and 1,000, and one that is not a positive number counts as 1.
    public init(width: CGFloat, height: CGFloat) {
        func clamped(_ side: CGFloat) -> CGFloat { side > 0 ? min(max(side, 0.001), 1000) : 1 }
        self.init(unchecked: clamped(width), clamped(height))
    }

    private init(unchecked width: CGFloat, _ height: CGFloat) {
        self.width = width
        self.height = height
    }

    /// Whether a point is anything but a cell.
    var isScaled: Bool { width.native != 1 || height.native != 1 }

    subscript(axis: Axis) -> CGFloat { axis == .horizontal ? width : height }
}

// MARK: From points to cells

extension PointScale {
    /// A padding or a spacing. It is rounded so that equal gaps stay equal, and a half goes towards zero.
    func gap(_ points: CGFloat, along axis: Axis) -> CGFloat {
        guard isScaled else { return points }
        let cells: CGFloat = max((abs(points) / self[axis] - 0.5 - .tolerance).rounded(.up), 0)
        return points < 0 ? -cells : cells
    }

    func gaps(_ points: EdgeInsets) -> EdgeInsets {
        guard isScaled else { return points }
        return EdgeInsets(
            top: gap(points.top, along: .vertical), leading: gap(points.leading, along: .horizontal),
            bottom: gap(points.bottom, along: .vertical), trailing: gap(points.trailing, along: .horizontal))
    }

    /// A view's width or height. It keeps its fraction, but one above zero is at least a cell.
    func length(_ points: CGFloat, along axis: Axis) -> CGFloat {
        isScaled && points > 0 ? max(points / self[axis], 1) : points / self[axis]
    }

    /// What a layout or a shape answered to `offer`, which is in cells. A side above zero is at least a cell,
    /// unless less was offered.
    func size(_ points: CGSize, offered offer: ProposedViewSize) -> CGSize {
        var size: CGSize = cells(points)
        for axis in Axis.allCases where isScaled && size[axis] > 0 {
            size[axis] = max(size[axis], min(offer[axis] ?? 1, 1))
        }
        return size
    }

    func cells(_ point: CGPoint) -> CGPoint { CGPoint(x: point.x / width, y: point.y / height) }

    func cells(_ size: CGSize) -> CGSize { CGSize(width: size.width / width, height: size.height / height) }

    func cells(_ rect: CGRect) -> CGRect { CGRect(origin: cells(rect.origin), size: cells(rect.size)) }

    package func cells(_ proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(
            width: proposal.width.map { $0 / width }, height: proposal.height.map { $0 / height })
    }

    /// The transform from points to cells.
    var toCells: CGAffineTransform { CGAffineTransform(scaleX: 1 / width, y: 1 / height) }
}

// MARK: From cells to points

extension PointScale {
    func points(_ point: CGPoint) -> CGPoint { CGPoint(x: point.x * width, y: point.y * height) }

    package func points(_ size: CGSize) -> CGSize {
        CGSize(width: size.width * width, height: size.height * height)
    }

    func points(_ rect: CGRect) -> CGRect { CGRect(origin: points(rect.origin), size: points(rect.size)) }

    package func points(_ proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(
            width: proposal.width.map { $0 * width }, height: proposal.height.map { $0 * height })
    }

    func points(_ insets: EdgeInsets) -> EdgeInsets {
        EdgeInsets(
            top: insets.top * height, leading: insets.leading * width, bottom: insets.bottom * height,
            trailing: insets.trailing * width)
    }
}
