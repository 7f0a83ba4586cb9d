/// A layout's subviews, in source order.
///
/// As in SwiftUI, a slice is itself a `LayoutSubviews`, and its indices start again at 0.
public struct LayoutSubviews: RandomAccessCollection, Equatable, Sendable {
    /// A slice has the same type as the whole.
    public typealias SubSequence = LayoutSubviews
    /// The handle on one subview.
    public typealias Element = LayoutSubview
    /// Positions count from 0.
    public typealias Index = Int

    @usableFromInline let elements: [LayoutSubview]

    /// The way that rows run. The engine does the mirroring, so most layouts can ignore it.
    public var layoutDirection: LayoutDirection

    /// How many times as tall as wide a unit of length looks, for layouts that should look round or square. It is 1
    /// where the layout is called in square points.
    public let cellAspectRatio: CGFloat
    /// The scale that the layout's view is under.
    let pointScale: PointScale
    /// Whether the subviews convert between points and cells.
    let isScaled: Bool
    let owner: any ContainerAccess

    /// The size of a cell, in the units that the layout is called in.
    public var cellSize: CGSize {
        isScaled ? pointScale.points(CGSize(width: 1, height: 1)) : CGSize(width: 1, height: 1)
    }

    /// Always 0.
    @inlinable public var startIndex: Int { 0 }
    /// The number of subviews.
    @inlinable public var endIndex: Int { elements.count }

    /// One subview.
    @inlinable public subscript(index: Int) -> LayoutSubview { elements[index] }

    /// The subviews in a range.
    public subscript(bounds: Range<Int>) -> LayoutSubviews { with(Array(elements[bounds])) }

    /// The subviews at `indices`, in that order.
    public subscript(indices: some Sequence<Int>) -> LayoutSubviews { with(indices.map { elements[$0] }) }

    /// The subviews in a closed range.
    public subscript(bounds: ClosedRange<Int>) -> LayoutSubviews { self[Range(bounds)] }

    /// The subviews from a position on.
    public subscript(bounds: PartialRangeFrom<Int>) -> LayoutSubviews { self[bounds.lowerBound..<endIndex] }

    private func with(_ elements: [LayoutSubview]) -> LayoutSubviews {
        LayoutSubviews(
            elements: elements, layoutDirection: layoutDirection, cellAspectRatio: cellAspectRatio,
            pointScale: pointScale, isScaled: isScaled, owner: owner)
    }

    /// Whether two collections have the same subviews, in the same surroundings.
    public static func == (left: LayoutSubviews, right: LayoutSubviews) -> Bool {
        left.elements == right.elements && left.layoutDirection == right.layoutDirection
            && left.cellAspectRatio == right.cellAspectRatio && left.pointScale == right.pointScale
    }

    /// Runs `place` as a trial, and merges the values that the subviews then give a guide.
    func merge(_ guide: Guide, after place: () -> Void) -> CGFloat? {
        guard !guide.isGeometric else { return nil }
        for subview in elements { subview.node.request = .none }
        place()
        return guide.merge(
            elements.compactMap { subview in
                guard case .placed(let origin, let offer, _) = subview.node.request else { return nil }
                return subview.node.explicitGuide(guide, proposal: offer.proposal).map {
                    $0 + origin[guide.axis]
                }
            })
    }
}

extension LayoutSubviews {
    @MainActor init(_ nodes: [LayoutNode], of owner: ContainerNode, isScaled: Bool) {
        let environment: EnvironmentValues = owner.environment
        self.owner = owner
        pointScale = environment.pointScale
        self.isScaled = isScaled
        var elements: [LayoutSubview] = []
        elements.reserveCapacity(nodes.count)
        for node in nodes {
            elements.append(LayoutSubview(node: isScaled ? ScaledSubview(node, scale: pointScale) : node))
        }
        self.elements = elements
        layoutDirection = environment.layoutDirection
        cellAspectRatio = isScaled ? 1 : environment.rowHeight
    }
}
