import CellUI

@MainActor @Observable final class Model {
    var tick: Int = 0
    var title: String = "never changes"
}

struct Tick: View {
    let model: Model

    var body: some View { Text("tick \(model.tick)") }
}

struct Labels: View {
    let count: Int
    let model: Model

    var body: some View {
        VStack(alignment: .leading) {
            Tick(model: model)
            ForEach(0..<count / 20) { row in HStack { ForEach(0..<20) { Text("r\(row)c\($0)") } } }
        }
    }
}

/// No row fits, so each stack has to find how flexible its texts are, and each text has to wrap.
struct Phrases: View {
    let count: Int

    var body: some View {
        ScrollView {
            VStack {
                ForEach(0..<count / 20) { row in
                    HStack { ForEach(0..<20) { Text("in row \(row), column \($0)") } }
                }
            }
        }
    }
}

struct Nest: View {
    let depth: Int

    var body: some View {
        let layout: AnyLayout = depth % 2 == 0 ? AnyLayout(HStackLayout()) : AnyLayout(VStackLayout())
        layout {
            Text("a b")
            if depth > 1 { Nest(depth: depth - 1) }
        }
    }
}

struct Rows: View {
    let count: Int
    @State private var selection: Int? = 0

    var body: some View { List(0..<count, id: \.self, selection: $selection) { Text("row \($0)") } }
}

/// At every tick one row leaves and another arrives, each with state, a model and a key handler.
struct Turnover: View {
    struct Row: View {
        let number: Int
        let model: Model
        @State private var presses: Int = 0

        var body: some View {
            Text("\(number) \(model.title) \(presses)").onKeyPress("+") {
                presses += 1
                return .handled
            }
        }
    }

    let model: Model

    var body: some View {
        ForEach(model.tick..<model.tick + 10) { Row(number: $0, model: model).padding(.leading) }
    }
}
