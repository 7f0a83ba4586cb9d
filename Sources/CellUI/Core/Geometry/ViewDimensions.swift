/// A view's size and alignment guides, in its own coordinates.
public struct ViewDimensions: Equatable {
    let size: CGSize
    private let guides: (any GuideSource)?
    private let proposal: ProposedViewSize

    /// The dimensions of a view that was offered `proposal`, or of a plain box if there are no `guides`.
    init(size: CGSize, guides: (any GuideSource)? = nil, proposal: ProposedViewSize = .unspecified) {
        self.size = size
        self.guides = guides
        self.proposal = proposal
    }

    /// The view's width.
    public var width: CGFloat { size.width }
    /// The view's height.
    public var height: CGFloat { size.height }

    /// The guide's position: the one that the view sets, else the default.
    public subscript(guide: HorizontalAlignment) -> CGFloat { value(of: guide.guide) }
    /// The guide's position: the one that the view sets, else the default.
    public subscript(guide: VerticalAlignment) -> CGFloat { value(of: guide.guide) }
    /// The guide's position, if the view sets it.
    public subscript(explicit guide: HorizontalAlignment) -> CGFloat? { explicitValue(of: guide.guide) }
    /// The guide's position, if the view sets it.
    public subscript(explicit guide: VerticalAlignment) -> CGFloat? { explicitValue(of: guide.guide) }

    /// Whether two values describe the same view at the same size.
    public static func == (left: ViewDimensions, right: ViewDimensions) -> Bool {
        left.size == right.size && left.guides === right.guides
    }

    func value(of guide: Guide) -> CGFloat { explicitValue(of: guide) ?? guide.defaultValue(in: self) }

    func explicitValue(of guide: Guide) -> CGFloat? { guides?.explicitGuide(guide, proposal: proposal) }
}

/// Something that may set alignment guides.
protocol GuideSource: AnyObject {
    func explicitGuide(_ guide: Guide, proposal: ProposedViewSize) -> CGFloat?
}
