import CellGrid

/// A mistake in a layout or a view, which CellUI worked around instead of trapping.
///
/// Tests read them from `TestScreen.issues`. A debug build prints each one after the terminal is restored.
public struct LayoutIssue: Equatable, Sendable, CustomStringConvertible {
    /// The sort of mistake. More may be added.
    public struct Kind: Hashable, Sendable, CustomStringConvertible {
        /// The kind's name, as it is written in code.
        public let description: String

        /// Creates a kind for a layout of your own to report.
        public init(_ name: String) {
            description = name
        }

        /// `placeSubviews` neither placed nor hid a subview, so it is not drawn.
        public static let unplacedSubview: Kind = Kind("unplacedSubview")
        /// `placeSubviews` placed a subview more than once. The last call wins.
        public static let placedTwice: Kind = Kind("placedTwice")
        /// A position, size or proposal is NaN, or a length makes no sense.
        public static let invalidGeometry: Kind = Kind("invalidGeometry")
        /// Views nest too deeply, and the innermost are left out.
        public static let tooDeep: Kind = Kind("tooDeep")
        /// Two elements of a `ForEach` have the same id.
        public static let duplicateID: Kind = Kind("duplicateID")
        /// A body changed state while it ran.
        public static let stateChangedDuringUpdate: Kind = Kind("stateChangedDuringUpdate")
        /// Each pass of a frame caused more changes, so the frame was drawn as it stood.
        public static let endlessUpdate: Kind = Kind("endlessUpdate")
        /// A view's module was built without the reflection metadata by which its properties are found. Release
        /// builds print this one too.
        public static let missingMetadata: Kind = Kind("missingMetadata")
    }

    /// The sort of mistake.
    public let kind: Kind
    /// The name of the layout's or the view's type.
    public let layout: String
    /// The subview concerned, if there is one.
    public let subview: String?
    /// What the layout had been offered, if that matters.
    public let proposal: ProposedViewSize?
    /// What went wrong.
    public let problem: String
    /// What to do about it.
    public let remedy: String

    package init(
        kind: Kind, layout: String, subview: String? = nil, proposal: ProposedViewSize? = nil,
        problem: String,
        remedy: String
    ) {
        self.kind = kind
        self.layout = layout
        self.subview = subview
        self.proposal = proposal
        self.problem = problem
        self.remedy = remedy
    }

    /// The whole issue on one line, in which control characters are shown harmlessly.
    public var description: String {
        let offer: String = proposal.map { ", offered \($0.summary)" } ?? ""
        var glyphs: [Glyph] = []
        Glyph.shape(
            "\(layout)\(offer): \(subview.map { $0 + " " } ?? "")\(problem). \(remedy)", into: &glyphs)
        return glyphs.map(\.text).joined()
    }

    /// Whether this is `other` again, perhaps at another size.
    func repeats(_ other: LayoutIssue) -> Bool {
        kind == other.kind && layout == other.layout && subview == other.subview && problem == other.problem
    }
}
