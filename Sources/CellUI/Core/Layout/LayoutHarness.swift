/// One layout and its subviews on the real engine, with the caller standing in for the parent. The layout is
/// therefore called just as it is in a window. Nothing is painted, and no view appears.
@MainActor package final class LayoutHarness {
    /// Where a layout put one subview.
    package struct Placement {
        package let frame: CGRect
        package let proposal: ProposedViewSize
    }

    private let top: Node = Node(host: ViewHost())
    private let container: LayoutNode
    private let show: (AnyView) -> Void

    /// The layout and its subviews are under `scale`. The harness itself is asked, and answers, in cells.
    package init(_ layout: some Layout, subviews: AnyView, scale: PointScale) {
        top.scope.values.pointScale = scale
        let container: LayoutNode = top.reconcile(
            layer: nil, with: Container(layout: layout, content: subviews))
        self.container = container
        show = { Container(layout: layout, content: $0)._update(container) }
    }

    isolated deinit {
        top.unmount()
        top.host.close()
    }

    package var scale: PointScale { top.pointScale }

    /// What the engine calls the layout.
    package var name: String { container.name }

    /// The issues that the engine has recorded against the layout itself.
    package var issues: [LayoutIssue] { top.host.issues.filter { $0.layout == name } }

    package var subviewNames: [String] { subviews.map(\.innermost.name) }

    /// The positions of the subviews that are geometry readers with no frame to hold them in.
    package var unboundedGeometryReaders: [Int] {
        subviews.enumerated().filter { _, subview in
            guard subview.innermost is any GeometryReading else { return false }
            let largest: CGSize = subview.sizeThatFits(.infinity)
            return largest.width.isInfinite || largest.height.isInfinite
        }.map(\.offset)
    }

    /// Changes the subviews, as a body that runs again does. The layout keeps its cache.
    package func update(subviews: AnyView) {
        show(subviews)
        top.host.revalidate()
    }

    /// Asks the layout itself, whether or not the engine remembers the answer.
    package func size(for proposal: ProposedViewSize) -> CGSize {
        container.measurements = MeasurementCache()
        return container.sizeThatFits(proposal)
    }

    /// Places the layout, and returns where each subview went: nil for one that is not shown.
    package func place(at origin: CGPoint, proposal: ProposedViewSize) -> [Placement?] {
        container.withdraw()
        let size: CGSize = container.sizeThatFits(proposal).clampedSize
        container.setFrame(CGRect(origin: origin, size: size), proposal: proposal)
        return subviews.map { $0.isPlaced ? Placement(frame: $0.frame, proposal: $0.proposal) : nil }
    }

    private var subviews: [LayoutNode] { (container as? ContainerNode)?.subviewNodes ?? [] }
}

/// Lets a `GeometryReaderNode` be recognised whatever its content.
private protocol GeometryReading {}

extension GeometryReaderNode: GeometryReading {}
