import CellUI

// Screens such as real apps have, in which views carry modifiers and sit in views of their own.

struct Job: Identifiable, Equatable {
    let id: Int
    let name: String
    let load: Int

    static func all(_ count: Int, at tick: Int = 0) -> [Job] {
        (0..<count).map { Job(id: $0, name: "worker-\($0)", load: ($0 * 37 + tick * 11) % 100) }
    }
}

/// Every row changes at every tick.
struct Dashboard: View {
    struct Row: View {
        let job: Job

        var body: some View {
            HStack {
                Text(job.name).bold().frame(width: 12, alignment: .leading)
                ProgressView(value: Double(job.load), total: 100).tint(job.load > 80 ? .red : .green)
                Text("\(job.load)%").foregroundStyle(.secondary).frame(width: 4, alignment: .trailing)
            }
            .padding(.horizontal)
        }
    }

    let model: Model

    var body: some View {
        let jobs: [Job] = Job.all(96, at: model.tick)
        HStack {
            VStack { ForEach(jobs[..<48]) { Row(job: $0) } }.border(title: "East")
            VStack { ForEach(jobs[48...]) { Row(job: $0) } }.border(title: "West")
        }
    }
}

struct Cards: View {
    var body: some View {
        Grid {
            ForEach(0..<10) { row in
                GridRow {
                    ForEach(0..<10) { column in
                        VStack(alignment: .leading) {
                            Text("Card \(row * 10 + column)").bold()
                            Text("A few words that have to wrap").foregroundStyle(.secondary)
                        }
                        .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)
                        .border(style: .rounded)
                    }
                }
            }
        }
    }
}

struct Jobs: View {
    let jobs: [Job] = Job.all(100_000)
    @State private var selection: Int? = 0

    var body: some View {
        Table(jobs, selection: $selection) {
            TableColumn("ID") { Text("\($0.id)") }.width(8)
            TableColumn("Name", value: \.name)
            TableColumn("Load") { Text("\($0.load)%") }.alignment(.trailing)
        }
    }
}

struct Settings: View {
    @State private var names: [String] = Array(repeating: "", count: 15)
    @State private var switches: [Bool] = Array(repeating: false, count: 15)

    var body: some View {
        Form {
            ForEach(0..<15) { index in
                TextField("Name \(index)", text: $names[index])
                Toggle("Switch \(index)", isOn: $switches[index])
                Button("Clear \(index)") { names[index] = "" }
            }
        }
    }
}
