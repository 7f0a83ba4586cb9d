/// The sizes, guides and traits that a node has given since it last changed.
struct MeasurementCache {
    struct Size {
        let offer: ProposalKey
        let size: CGSize
    }

    struct GuidePosition {
        let guide: Guide
        let offer: ProposalKey
        let position: CGFloat?
    }

    enum Rigidity {
        case unknown
        case flexible
        /// The answer to every offer that is at least as wide as it.
        case rigid(CGSize)
    }

    /// Sizes kept from earlier frames, beyond which all but the first few are dropped.
    static var sizeLimit: Int { 15 }

    /// The first questions are mostly those for the least and the greatest size, which come again.
    private static var lastingSizes: Int { 3 }

    var rigidity: Rigidity = .unknown

    /// Whether some were dropped, so that the parent may rely on an answer that is no longer here.
    var isIncomplete: Bool = false
    var traits: LayoutTraits?
    var sizes: [Size] = []
    var guides: [GuidePosition] = []
    private var lastFrame: Int = 0

    /// Drops old answers before a frame adds its first. Dropping any later could make nested stacks measure
    /// exponentially often.
    mutating func trim(inFrame frame: Int) {
        guard frame != lastFrame else { return }
        lastFrame = frame
        guard sizes.count >= MeasurementCache.sizeLimit || guides.count >= MeasurementCache.sizeLimit else {
            return
        }
        sizes.removeLast(max(sizes.count - MeasurementCache.lastingSizes, 0))
        guides.removeAll()
        isIncomplete = true
    }
}

/// A proposal as a cache key: two words that compare quickly and exactly. A NaN length counts as nil.
struct ProposalKey: Equatable {
    private let width: UInt64
    private let height: UInt64

    init(_ proposal: ProposedViewSize) {
        func bits(_ length: CGFloat?) -> UInt64 {
            guard let length, !length.isNaN else { return .max }
            return length.native.bitPattern
        }
        width = bits(proposal.width)
        height = bits(proposal.height)
    }

    /// Whether both lengths are zero, of either sign.
    var isZero: Bool { (width | height) << 1 == 0 }

    /// An unspecified width has no limit. Its bits are those of a NaN, which is never less.
    func isAsWide(as size: CGSize) -> Bool { !(Double(bitPattern: width) < size.width.native) }

    var proposal: ProposedViewSize {
        func length(_ bits: UInt64) -> CGFloat? { bits == .max ? nil : CGFloat(Double(bitPattern: bits)) }
        return ProposedViewSize(width: length(width), height: length(height))
    }
}

/// How much of a node's measurement cache may be out of date.
enum Staleness: UInt8 {
    case none
    /// The measurements must be made again, and the parent told if any differs.
    case measurements
    /// The container must be told in any case.
    case layoutValues
}
