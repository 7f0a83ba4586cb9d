extension View {
    /// Sets where one horizontal guide lies in this view.
    public func alignmentGuide(
        _ guide: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat
    ) -> some View {
        wrapped(in: AlignmentGuideNode.self, (guide.guide, computeValue))
    }

    /// Sets where one vertical guide lies in this view.
    public func alignmentGuide(
        _ guide: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat
    ) -> some View {
        wrapped(in: AlignmentGuideNode.self, (guide.guide, computeValue))
    }
}

private final class AlignmentGuideNode: PassThroughNode, ModifierNode {
    typealias Setting = (guide: Guide, position: (ViewDimensions) -> CGFloat)

    private var setting: Setting?

    func configure(_ newSetting: Setting) {
        setting = newSetting
        invalidateLayout()
    }

    override func measureGuide(_ guide: Guide, proposal: ProposedViewSize) -> CGFloat? {
        guard let setting, setting.guide == guide else {
            return super.measureGuide(guide, proposal: proposal)
        }
        let dimensions: ViewDimensions = child.dimensions(in: proposal, scale: pointScale)
        return reading { setting.position(dimensions) } / pointScale[guide.axis]
    }

    override func measureTraits() -> LayoutTraits {
        var traits: LayoutTraits = child.traits
        if setting?.guide.isGeometric == true { traits.setsGeometricGuides = true }
        return traits
    }
}
