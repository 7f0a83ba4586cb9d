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

    /// Runs an app's code for a guide's default, which counts in points though these dimensions may be in cells.
    func defaultValue(of id: any AlignmentID.Type, along axis: Axis) -> CGFloat {
        guard let guides, guides.guideScale.isScaled else { return id.defaultValue(in: self) }
        let scale: PointScale = guides.guideScale
        let scaled = ViewDimensions(
            size: scale.points(size), guides: ScaledGuides(base: guides), proposal: proposal)
        return id.defaultValue(in: scaled) / scale[axis]
    }

    /// The position of a guide in a plain box around this view, such as its frame.
    func value(of guide: Guide, inBoxOf size: CGSize) -> CGFloat {
        guard case .custom(let id) = guide.kind, let scale = guides?.guideScale else {
            return guide.defaultValue(in: ViewDimensions(size: size))
        }
        return id.defaultValue(in: ViewDimensions(size: scale.points(size))) / scale[guide.axis]
    }

    func explicitValue(of guide: Guide) -> CGFloat? { guides?.explicitGuide(guide, proposal: proposal) }
}

/// Something that may set alignment guides.
protocol GuideSource: AnyObject {
    /// What turns its answers into the points that an app's guides count in.
    var guideScale: PointScale { get }

    func explicitGuide(_ guide: Guide, proposal: ProposedViewSize) -> CGFloat?
}

/// Another source's guides, in points. Proposals stay in cells.
private final class ScaledGuides: GuideSource {
    private let base: any GuideSource

    init(base: any GuideSource) {
        self.base = base
    }

    var guideScale: PointScale { .cells }

    func explicitGuide(_ guide: Guide, proposal: ProposedViewSize) -> CGFloat? {
        base.explicitGuide(guide, proposal: proposal).map { $0 * base.guideScale[guide.axis] }
    }
}
