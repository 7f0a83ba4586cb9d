import CellCharts
import CellLayouts

/// A tree in which each node has three children.
struct Family: View {
    let count: Int

    var body: some View {
        ScrollView([.horizontal, .vertical]) {
            TreeLayout {
                ForEach(0..<count, id: \.self) {
                    Text("\($0)").treeNode($0, parent: $0 > 0 ? ($0 - 1) / 3 : nil)
                }
            }
        }
    }
}

/// A graph of 500 boxes and about 750 edges.
struct Network: View {
    var body: some View {
        let near: [GraphEdge] = (1..<500).map { GraphEdge(from: max($0 - 1 - $0 * 7 % 23, 0), to: $0) }
        let far: [GraphEdge] = (1..<250).map { GraphEdge(from: $0 * 2 - 1 - $0 * 5 % 31, to: $0 * 2) }
        ScrollView([.horizontal, .vertical]) {
            GraphLayout(edges: near + far) { ForEach(0..<500, id: \.self) { Text("node \($0)").border() } }
        }
    }
}

struct Wave: View {
    let values: [Double]

    init(count: Int) {
        values = (0..<count).map { sin(Double($0) / Double(count) * 20) }
    }

    var body: some View {
        Chart(values.indices, id: \.self) { LineMark(x: .value("Step", $0), y: .value("Height", values[$0])) }
    }
}
