/// What the inspector says about one view.
struct LayoutReport: Equatable {
    struct Fact: Equatable {
        let label: String
        let value: String
    }

    var title: String = ""

    /// Why the view is hidden, or where it overflows.
    var warnings: [String] = []
    var facts: [Fact] = []
}

@MainActor extension LayoutReport {
    init(of view: InspectedView) {
        let node: LayoutNode = view.node
        let negotiation: [Fact] = LayoutReport.negotiation(of: node)
        let sizes: [CGSize] = node.probe([.zero, .unspecified, .infinity])
        title = view.title
        warnings =
            node.isPlaced
            ? view.chain.flatMap(LayoutReport.overflows) : [LayoutReport.absence(of: node, ideal: sizes[1])]
        if node.isPlaced {
            facts.append(Fact(label: "Frame", value: CGRect(node.cellFrame).summary))
            facts.append(Fact(label: "Exact", value: node.frame.summary))
        }
        if node.isPlaced, node.pointScale.isScaled {
            let scale: PointScale = node.pointScale
            let cell = CGSize(width: scale.width, height: scale.height)
            facts.append(
                Fact(label: "Points", value: "\(scale.points(node.frame).summary); a cell is \(cell.summary)")
            )
        }
        facts.append(
            Fact(
                label: "Sizes",
                value: "min \(sizes[0].summary), ideal \(sizes[1].summary), max \(sizes[2].summary)"))
        facts.append(Fact(label: "Priority", value: CGFloat(node.traits.priority).summary))
        facts += view.chain.compactMap { ($0 as? any LayoutValueSetter)?.setting }.map {
            Fact(label: "Value", value: "\($0.key) = \(LayoutReport.describe($0.value))")
        }
        facts += LayoutReport.meaning(of: node) + negotiation
        facts += view.chain.dropLast().map {
            Fact(label: "Modifier", value: $0.name + ($0.isPlaced ? " " + $0.frame.size.summary : ""))
        }
    }

    /// The view's semantics. A plain text has none to add to the report's title.
    private static func meaning(of node: LayoutNode) -> [Fact] {
        let stated: Semantics = node.statedSemantics
        let isPlainText: Bool = stated.role == .text && stated.label == node.innermost.ownSemantics.label
        guard stated.isElement, !isPlainText else { return [] }
        let semantics: Semantics = node.semantics
        let parts: [String?] = [
            semantics.role.map { "\($0)" }, semantics.label.map { "\"\($0.prefix(60))\"" },
            semantics.value.map { "= \($0.prefix(60))" },
        ]
        return [Fact(label: "Element", value: parts.compactMap(\.self).joined(separator: " "))]
    }

    /// A value without the "Optional(…)" around it.
    private static func describe(_ value: Any?) -> String {
        guard let value else { return "nil" }
        let mirror = Mirror(reflecting: value)
        return mirror.displayStyle == .optional ? describe(mirror.children.first?.value) : "\(value)"
    }

    /// Each proposal that the view remembers, latest first, and its answer.
    private static func negotiation(of node: LayoutNode) -> [Fact] {
        func fact(_ offer: String, _ size: CGSize, note: String = "") -> Fact {
            Fact(label: "Offered", value: "\(offer) → \(size.summary)\(note)")
        }
        func placement(_ size: CGSize) -> Fact { fact(node.proposal.compact, size, note: "  (placed)") }
        let placed: ProposalKey? = node.isPlaced ? node.cacheKey(for: node.proposal) : nil
        let facts: [Fact] = node.measurements.sizes.reversed().map {
            $0.offer == placed ? placement($0.size) : fact($0.offer.proposal.compact, $0.size)
        }
        guard case .rigid(let size) = node.measurements.rigidity else { return facts }
        return (node.isPlaced && node.offer.isAsWide(as: size) ? [placement(size)] : [])
            + [fact("\(size.width.summary) or wider", size)] + facts
    }

    private static func overflows(of node: LayoutNode) -> [String] {
        guard let parent = node.ancestry.dropFirst().first(where: { $0.name != "Content" }) else { return [] }
        let (inner, outer): (GridRect, GridRect) = (node.cellFrame, parent.cellFrame)
        let amounts: [(edge: String, cells: Int)] = [
            ("left", outer.minX - inner.minX), ("top", outer.minY - inner.minY),
            ("right", inner.maxX - outer.maxX),
            ("bottom", inner.maxY - outer.maxY),
        ]
        return amounts.filter { $0.cells > 0 }.map {
            "\(node.innermost.name) overflows \(parent.name) by \($0.cells) at the \($0.edge)."
        }
    }

    /// Sets what the view wanted beside what its layout had, and whom the layout preferred.
    private static func absence(of node: LayoutNode, ideal: CGSize) -> String {
        guard let parent = node.layoutParent, parent.isPlaced else {
            return "It is inside a view that is hidden."
        }
        let verb: String = InspectedView(node: node, level: 0).status == "hidden" ? "Hidden" : "Never placed"
        let start: String =
            "\(verb) by \(parent.name), which was offered \(parent.proposal.compact). "
            + "It wants \(ideal.summary) at priority \(CGFloat(node.traits.priority).summary)"
        let shown: [LayoutNode] = parent.layoutChildren.filter {
            $0.isPlaced && !($0.innermost is SpacerNode)
        }
        guard let lowest = shown.map(\.traits.priority).min() else {
            return start + ", and no subview is shown."
        }
        let sizes: [CGSize] = shown.map { $0.probe([.unspecified])[0] }
        let isRow: Bool = (parent as? ContainerNode)?.properties.stackOrientation != .vertical
        let total: CGFloat = sizes.reduce(0) { $0 + (isRow ? $1.width : $1.height) }
        return start + ". What is shown has priority \(CGFloat(lowest).summary) or more, and "
            + "wants \(total.summary) \(isRow ? "columns" : "rows") before any gaps."
    }
}

extension LayoutNode {
    /// Asks for sizes, and leaves no trace of the questions in what the views remember or in the counts.
    fileprivate func probe(_ proposals: [ProposedViewSize]) -> [CGSize] {
        var saved: [(node: LayoutNode, measurements: MeasurementCache)] = []
        func save(_ node: LayoutNode) {
            saved.append((node, node.measurements))
            node.layoutChildren.forEach(save)
        }
        save(self)
        let statistics: FrameStatistics = host.statistics
        defer {
            host.statistics = statistics
            for (node, measurements) in saved {
                node.measurements = measurements
                // A layout's cache may have kept one of the answers that are dropped here.
                node.measurements.isIncomplete = true
            }
        }
        return proposals.map(sizeThatFits)
    }
}

extension ProposedViewSize {
    /// The summary as one word, which a line break cannot split.
    fileprivate var compact: String { summary.replacing(" ", with: "") }
}

extension CGSize {
    fileprivate var summary: String { ProposedViewSize(self).compact }
}

extension CGRect {
    fileprivate var summary: String { "\(size.summary) at \(origin.x.summary), \(origin.y.summary)" }
}
