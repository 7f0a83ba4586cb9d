/// A type that names a custom alignment guide.
public protocol AlignmentID {
    /// Where the guide lies in a view that does not set it.
    static func defaultValue(in context: ViewDimensions) -> CGFloat
}

/// A guide that lines views up at a position across.
public struct HorizontalAlignment: Equatable, Sendable {
    let guide: Guide

    init(guide: Guide) {
        self.guide = guide
    }

    /// Creates a custom guide.
    public init(_ id: any AlignmentID.Type) {
        guide = Guide(axis: .horizontal, kind: .custom(id))
    }

    /// The side where a row starts.
    public static let leading: Self = Self(guide: Guide(axis: .horizontal, kind: .start))
    /// The middle.
    public static let center: Self = Self(guide: Guide(axis: .horizontal, kind: .middle))
    /// The side where a row ends.
    public static let trailing: Self = Self(guide: Guide(axis: .horizontal, kind: .end))

    /// Merges the values that several subviews set for this guide.
    public func combineExplicit(_ values: some Sequence<CGFloat?>) -> CGFloat? {
        guide.merge(values.compactMap { $0 })
    }
}

/// A guide that lines views up at a position down.
public struct VerticalAlignment: Equatable, Sendable {
    let guide: Guide

    init(guide: Guide) {
        self.guide = guide
    }

    /// Creates a custom guide.
    public init(_ id: any AlignmentID.Type) {
        guide = Guide(axis: .vertical, kind: .custom(id))
    }

    /// The top.
    public static let top: Self = Self(guide: Guide(axis: .vertical, kind: .start))
    /// The middle.
    public static let center: Self = Self(guide: Guide(axis: .vertical, kind: .middle))
    /// The bottom.
    public static let bottom: Self = Self(guide: Guide(axis: .vertical, kind: .end))
    /// The bottom of the first line of text, or of the view if it has none.
    public static let firstTextBaseline: Self = Self(guide: Guide(axis: .vertical, kind: .firstBaseline))
    /// The bottom of the last line of text, or of the view if it has none.
    public static let lastTextBaseline: Self = Self(guide: Guide(axis: .vertical, kind: .lastBaseline))

    /// Merges the values that several subviews set for this guide.
    public func combineExplicit(_ values: some Sequence<CGFloat?>) -> CGFloat? {
        guide.merge(values.compactMap { $0 })
    }
}
