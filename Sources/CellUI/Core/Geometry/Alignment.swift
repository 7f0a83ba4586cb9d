/// A guide on each axis.
public struct Alignment: Equatable, Sendable {
    /// The guide that sets the position across.
    public var horizontal: HorizontalAlignment
    /// The guide that sets the position down.
    public var vertical: VerticalAlignment

    /// Combines two guides.
    public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
        self.horizontal = horizontal
        self.vertical = vertical
    }

    /// The middle.
    public static let center: Alignment = Alignment(horizontal: .center, vertical: .center)
    /// The middle of the leading side.
    public static let leading: Alignment = Alignment(horizontal: .leading, vertical: .center)
    /// The middle of the trailing side.
    public static let trailing: Alignment = Alignment(horizontal: .trailing, vertical: .center)
    /// The middle of the top side.
    public static let top: Alignment = Alignment(horizontal: .center, vertical: .top)
    /// The middle of the bottom side.
    public static let bottom: Alignment = Alignment(horizontal: .center, vertical: .bottom)
    /// The top leading corner.
    public static let topLeading: Alignment = Alignment(horizontal: .leading, vertical: .top)
    /// The top trailing corner.
    public static let topTrailing: Alignment = Alignment(horizontal: .trailing, vertical: .top)
    /// The bottom leading corner.
    public static let bottomLeading: Alignment = Alignment(horizontal: .leading, vertical: .bottom)
    /// The bottom trailing corner.
    public static let bottomTrailing: Alignment = Alignment(horizontal: .trailing, vertical: .bottom)
    /// The middle of the first line of text.
    public static let centerFirstTextBaseline: Alignment = Alignment(
        horizontal: .center, vertical: .firstTextBaseline)
    /// The leading end of the first line of text.
    public static let leadingFirstTextBaseline: Alignment = Alignment(
        horizontal: .leading, vertical: .firstTextBaseline)
    /// The trailing end of the first line of text.
    public static let trailingFirstTextBaseline: Alignment = Alignment(
        horizontal: .trailing, vertical: .firstTextBaseline)
    /// The middle of the last line of text.
    public static let centerLastTextBaseline: Alignment = Alignment(
        horizontal: .center, vertical: .lastTextBaseline)
    /// The leading end of the last line of text.
    public static let leadingLastTextBaseline: Alignment = Alignment(
        horizontal: .leading, vertical: .lastTextBaseline)
    /// The trailing end of the last line of text.
    public static let trailingLastTextBaseline: Alignment = Alignment(
        horizontal: .trailing, vertical: .lastTextBaseline)

    /// Where a view's origin goes for its guides to meet those of a plain box.
    func origin(of view: ViewDimensions, inBoxOf size: CGSize) -> CGPoint {
        CGPoint(
            x: view.value(of: horizontal.guide, inBoxOf: size).clampedDistance
                - view[horizontal].clampedDistance,
            y: view.value(of: vertical.guide, inBoxOf: size).clampedDistance - view[vertical].clampedDistance)
    }

    /// Where a view's origin goes for its guides to meet those of `container`.
    func origin(of view: ViewDimensions, in container: ViewDimensions) -> CGPoint {
        CGPoint(
            x: container[horizontal].clampedDistance - view[horizontal].clampedDistance,
            y: container[vertical].clampedDistance - view[vertical].clampedDistance)
    }
}
