import CellCharts
import TestSupport
import Testing

/// Keeps the manual's pictures true.
@MainActor struct GalleryTests {
    private let sales = Sale.all

    @Test func `the manual's gallery is what the charts draw`() throws {
        let page = URL(filePath: #filePath).resolvingSymlinksInPath().deletingLastPathComponent()
            .appending(path: "../../docs/charts.md")
        let manual = try String(contentsOf: page, encoding: .utf8)
        for picture in pictures {
            #expect(
                manual.contains("```text\n\(picture)\n```"), "docs/charts.md lacks\n```text\n\(picture)\n```")
        }
    }

    private func picture(width: Int = 56, height: Int = 11, _ chart: some View) -> String {
        Rendering(width: width, height: height) {
            chart.environment(\.accessibilityDifferentiateWithoutColor, true)
        }.plainText
    }

    private var pictures: [String] {
        let load = stride(from: 0.0, to: 120, by: 1).map { (time: Double) -> Double in
            let (slow, fast): (Double, Double) = (sin(time / 9), sin(time / 2.5))
            return 45 + 25 * slow + 12 * fast
        }
        let line = Chart(load.indices, id: \.self) {
            LineMark(x: .value("Second", $0), y: .value("Load", load[$0]))
        }
        return [
            picture(Chart(sales) { $0.bar }),
            picture(Chart(sales) { $0.bar.position(by: .value("Shop", $0.shop)) }),
            picture(
                height: 6,
                Chart(Sale.north) { sale in
                    BarMark(x: .value("Sold", sale.count), y: .value("Month", sale.month))
                        .annotation(position: .trailing) { Text("\(Int(sale.count))") }
                }),
            picture(
                Chart {
                    ForEach(load.indices, id: \.self) {
                        LineMark(x: .value("Second", $0), y: .value("Load", load[$0]))
                    }
                    RuleMark(y: .value("Limit", 90)).lineStyle(StrokeStyle(dash: [2]))
                        .annotation(position: .top, alignment: .leading) { Text("limit") }
                }),
            picture(
                Chart(load.indices, id: \.self) {
                    AreaMark(x: .value("Second", $0), y: .value("Load", load[$0]))
                }),
            picture(
                Chart(sales) {
                    LineMark(x: .value("Month", $0.month), y: .value("Sold", $0.count)).symbol(
                        by: .value("Shop", $0.shop)
                    )
                    .interpolationMethod(.monotone)
                }),
            picture(
                Chart(0..<24, id: \.self) {
                    PointMark(x: .value("Now", load[$0 * 4]), y: .value("Next", load[$0 * 4 + 3]))
                }),
            picture(
                height: 7,
                Chart(sales) {
                    RectangleMark(x: .value("Month", $0.month), y: .value("Shop", $0.shop)).foregroundStyle(
                        by: .value("Sold", $0.count))
                }),
            picture(
                width: 34, height: 10,
                Chart(Sale.north) {
                    SectorMark(angle: .value("Sold", $0.count), innerRadius: .ratio(0.5)).foregroundStyle(
                        by: .value("Month", $0.month))
                }
                .chartLegend(position: .trailing)),
            picture(height: 1, line),
        ]
    }
}
