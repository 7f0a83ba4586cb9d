extension View {
    /// Names this view, so that its window can find it.
    package func marked(as name: String) -> some View { wrapped(in: MarkerNode.self, name) }
}

extension Window {
    /// The snapped frame of the first placed view with that name.
    package func frame(ofProbe name: String) -> CGRect? {
        func search(_ node: LayoutNode) -> CGRect? {
            guard node.isPlaced else { return nil }
            if (node as? MarkerNode)?.label == name { return CGRect(node.cellFrame) }
            for child in node.layoutChildren {
                if let frame = search(child) { return frame }
            }
            return nil
        }
        return search(root)
    }
}

private final class MarkerNode: PassThroughNode, ModifierNode {
    private(set) var label: String = ""

    override var name: String { "Probe \"\(label)\"" }

    func configure(_ newLabel: String) {
        label = newLabel
    }
}
