import CellCharts
import TestSupport

struct Sale: Identifiable {
    let month: String
    let shop: String
    let count: Double

    var id: String { month + shop }

    static let all = zip(["North", "South"], [[12.0, 18, 25, 21], [8.0, 13, 11, 17]]).flatMap {
        shop, counts in
        zip(["Jan", "Feb", "Mar", "Apr"], counts).map { Sale(month: $0, shop: shop, count: $1) }
    }
    static let north = Array(all.prefix(4))

    @MainActor var bar: some ChartContent {
        BarMark(x: .value("Month", month), y: .value("Sold", count)).foregroundStyle(by: .value("Shop", shop))
    }
}

@MainActor func lineChart(_ values: [Double]) -> some View {
    Chart(values.indices, id: \.self) { LineMark(x: .value("Step", $0), y: .value("Value", values[$0])) }
}

@MainActor func barChart(_ values: [Double]) -> some View {
    Chart(values.indices, id: \.self) { BarMark(x: .value("Name", "n\($0)"), y: .value("Value", values[$0])) }
}

extension View {
    func withoutAxes() -> some View { chartXAxis(.hidden).chartYAxis(.hidden) }
}

extension Character {
    var isBraille: Bool { ("\u{2801}"..."\u{28FF}").contains(self) }
}
