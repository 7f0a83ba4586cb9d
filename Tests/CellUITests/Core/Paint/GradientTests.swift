import TestSupport
import Testing

@MainActor struct GradientTests {
    let greys = [Color(white: 0), Color(white: 1)]

    func colors(_ width: Int, _ height: Int, @ViewBuilder _ content: () -> some View) -> [[Color?]] {
        let screen = TestScreen(width: width, height: height, content: content)
        return (0..<height).map { y in (0..<width).map { screen.cell(x: $0, y: y).background } }
    }

    @Test func `a linear gradient is sampled in the middle of each cell`() {
        let row = colors(4, 1) { LinearGradient(colors: greys, startPoint: .leading, endPoint: .trailing) }[0]
        #expect(row == [0.125, 0.375, 0.625, 0.875].map { Color(white: $0) })
    }

    @Test func `stops may come in any order, and two at one place make an edge`() {
        let stops: [Gradient.Stop] = [
            .init(color: .blue, location: 1), .init(color: .red, location: 0.5),
            .init(color: .blue, location: 0.5),
        ]
        #expect(
            colors(1, 4) { Rectangle().fill(Gradient(stops: stops)) } == [[.red], [.red], [.blue], [.blue]])
    }

    @Test func `a radial gradient's rings look round`() {
        let cells = colors(9, 5) {
            RadialGradient(colors: greys, center: .center, startRadius: 0, endRadius: 8)
        }
        #expect(cells[2][4] == Color(white: 0))
        #expect(cells[2][8] == Color(white: 0.5))
        #expect(cells[0][4] == Color(white: 0.5))
    }

    @Test func `an angular gradient sweeps clockwise from the right`() {
        let cells = colors(3, 3) { AngularGradient(colors: greys, center: .center) }
        #expect([cells[2][1], cells[1][0], cells[0][1]] == [0.25, 0.5, 0.75].map { Color(white: $0) })
    }

    @Test func `a fade to clear keeps its hue`() {
        let cells = colors(1, 1) {
            LinearGradient(
                colors: [Color(red: 1, green: 0, blue: 0), .clear], startPoint: .top, endPoint: .bottom
            )
            .background(Color(white: 0))
        }
        #expect(cells == [[Color(red: 0.5, green: 0, blue: 0)]])
    }

    @Test func `a gradient with no colours paints nothing`() {
        #expect(colors(1, 1) { Rectangle().fill(Gradient(colors: [])) } == [[nil]])
    }

    @Test func `a colour's gradient is lighter at the top, and plain in one row`() {
        #expect(colors(1, 1) { Rectangle().fill(Color.blue.gradient) } == [[.blue]])
        let column = colors(1, 4) { Rectangle().fill(Color(white: 0).gradient) }
        #expect(column == [0.1875, 0.0625, 0, 0].map { [Color(white: $0)] })
    }
}
