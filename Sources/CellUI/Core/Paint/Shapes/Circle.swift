/// A circle in the middle of its frame, corrected by `cellAspectRatio` so that it looks round.
///
/// As in SwiftUI it takes as many rows as columns, and so it is drawn in the middle half of those rows. An
/// `Ellipse` twice as wide as tall is the same circle with no spare rows. The smallest are `●` and `○`.
public struct Circle: InsettableShape, Sendable {
    /// Creates a circle.
    public init() {}

    /// The largest circle in the frame, not corrected for the shape of a cell.
    public func path(in rect: CGRect) -> Path { _outline(in: rect, rowHeight: 1).path }

    /// The largest square in the offer.
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
        let side: CGFloat = max([proposal.width, proposal.height].compactMap { $0 }.min() ?? 10, 0)
        return CGSize(width: side, height: side)
    }

    /// For the engine.
    public func _outline(in rect: CGRect, rowHeight: CGFloat) -> _Outline {
        let width: CGFloat = min(rect.width, rect.height * rowHeight)
        let height: CGFloat = width / rowHeight
        let bounds = CGRect(
            x: rect.midX - width / 2, y: rect.midY - height / 2, width: width, height: height)
        return _Outline(path: Path(ellipseIn: bounds))
    }

    /// Returns the shape with each edge moved inward.
    public func inset(by amount: CGFloat) -> some InsettableShape { InsetFigure(base: self, amount: amount) }
}

extension Shape where Self == Circle {
    /// A circle in the middle of its frame.
    public static var circle: Circle { Circle() }
}
