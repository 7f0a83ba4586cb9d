import CellLayouts

/// The whole graph with nothing marked, for `--print`.
struct PlainGraph: View {
    let graph: Dependencies

    var body: some View {
        GraphLayout(edges: graph.edges.map { GraphEdge(from: $0.source, to: $0.target) }, spacing: 1) {
            ForEach(graph.names.indices, id: \.self) {
                Text(graph.names[$0]).lineLimit(1).padding(.horizontal).border(style: .rounded)
            }
        }
    }
}

/// The nodes that are not folded away, marked by how they stand to the selection. The focus is the selection.
struct GraphView: View {
    let explorer: Explorer
    let axis: Axis
    let focus: FocusState<Int?>.Binding

    var body: some View {
        let matches: Set<Int> = Set(explorer.matches)
        GraphLayout(
            edges: edges, axis: axis, spacing: axis == .vertical ? 1 : 0, style: ConnectorStyle(.secondary)
        ) {
            ForEach(explorer.visible, id: \.self) { node in
                NodeView(
                    name: explorer.graph.names[node], relation: explorer.relation(of: node),
                    isMatch: matches.contains(node),
                    foldedCount: explorer.folded.contains(node) ? explorer.graph.needs[node].count : 0
                )
                .focusable()
                .focused(focus, equals: node)
                .graphNode(node)
            }
        }
        .focusEffectDisabled()
    }

    private var edges: [GraphEdge] {
        explorer.graph.edges.filter { !explorer.folded.contains($0.source) }.map { source, target in
            let relation: Explorer.Relation? =
                source == explorer.selection || explorer.needed.contains(source)
                ? .needed : target == explorer.selection || explorer.needing.contains(target) ? .needing : nil
            return GraphEdge(
                from: source, to: target, style: relation.map { ConnectorStyle($0.color, line: $0.line) })
        }
    }
}

private struct NodeView: View {
    let name: String
    let relation: Explorer.Relation
    let isMatch: Bool
    let foldedCount: Int

    var body: some View {
        (Text(name).bold(relation == .selected).underline(isMatch)
            + Text(foldedCount > 0 ? " +\(foldedCount)" : ""))
            .lineLimit(1)
            .padding(.horizontal)
            .inverted(relation == .selected)
            .border(relation.color, style: relation.line)
    }
}

/// Each relation has a line of its own, so that it can be told with no colour.
extension Explorer.Relation {
    var color: Color { self == .needed ? .green : self == .needing ? .purple : .primary }

    var line: BorderStyle { self == .needing ? .double : self == .unrelated ? .rounded : .heavy }
}
