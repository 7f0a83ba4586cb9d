/// One row of a ``Grid``: each view in it is a cell.
///
/// A modifier on a row applies to each of its cells. Outside a grid, a row acts as a `Group`.
public struct GridRow<Content: View>: View, PrimitiveView {
    private let alignment: VerticalAlignment?
    private let content: Content

    /// Creates a row. An `alignment` replaces the vertical part of the grid's.
    public init(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> Content) {
        self.alignment = alignment
        self.content = content()
    }

    func makeNode(in parent: Node) -> Node { Node(parent: parent) }

    func update(_ node: Node) {
        let membership = GridRowMembership(
            row: ObjectIdentifier(node), alignment: alignment)
        node.setContent(content.layoutValue(key: GridRowMembership.self, value: membership))
    }

    static func subviewCount(_ query: _SubviewCountQuery) -> Int? { Content._subviewCount(query) }
}

/// Rows flatten into the grid's subviews, so this value is how the layout finds them again.
struct GridRowMembership: LayoutValueKey, Equatable {
    static var defaultValue: GridRowMembership? { nil }

    let row: ObjectIdentifier
    let alignment: VerticalAlignment?
}
