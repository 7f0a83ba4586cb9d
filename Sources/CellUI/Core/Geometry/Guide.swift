/// An alignment guide of either axis.
struct Guide: Equatable, Sendable {
    // The metatype is only compared, and asked for a default during layout.
    enum Kind: Equatable, @unchecked Sendable {
        case start, middle, end, firstBaseline, lastBaseline
        case custom(any AlignmentID.Type)

        static func == (left: Kind, right: Kind) -> Bool {
            switch (left, right) {
            case (.start, .start), (.middle, .middle), (.end, .end), (.firstBaseline, .firstBaseline),
                (.lastBaseline, .lastBaseline):
                true
            case (.custom(let leftID), .custom(let rightID)): leftID == rightID
            default: false
            }
        }
    }

    let axis: Axis
    let kind: Kind

    /// Whether this is an edge or the centre, which containers do not inherit from their subviews.
    var isGeometric: Bool {
        switch kind {
        case .start, .middle, .end: true
        case .firstBaseline, .lastBaseline, .custom: false
        }
    }

    func defaultValue(in dimensions: ViewDimensions) -> CGFloat {
        switch kind {
        case .start: 0
        case .middle: dimensions.size[axis] / 2
        case .end, .firstBaseline, .lastBaseline: dimensions.size[axis]
        case .custom(let id): dimensions.defaultValue(of: id, along: axis)
        }
    }

    func merge(_ values: [CGFloat]) -> CGFloat? {
        switch kind {
        case .firstBaseline: values.min()
        case .lastBaseline: values.max()
        default: values.isEmpty ? nil : values.reduce(0, +) / CGFloat(values.count)
        }
    }
}
