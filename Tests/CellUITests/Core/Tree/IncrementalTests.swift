import TestSupport
import Testing

@MainActor struct IncrementalTests {
    private func cells(of screen: TestScreen, _ size: (width: Int, height: Int)) -> [ScreenCell] {
        (0..<size.height).flatMap { y in (0..<size.width).map { screen.cell(x: $0, y: y) } }
    }

    private func scene(_ seed: Int, _ dials: Dials) -> some View {
        HStack { ForEach(0..<2) { RandomView(seed: seed * 2 + $0, depth: 5, dials: dials) } }
    }

    @Test(arguments: 0..<60)
    func `after any run of changes, resizes and animations the screen equals a fresh one`(seed: Int) {
        var random = SeededGenerator(seed: seed)
        let dials = Dials()
        var size = (width: 30, height: 10)
        let screen = TestScreen(width: size.width, height: size.height) { scene(seed, dials) }
        for step in 0..<12 {
            let dial = dials.all.randomElement(using: &random)!
            switch Int.random(in: 0..<5, using: &random) {
            case 0:
                size = (Int.random(in: 0...40, using: &random), Int.random(in: 0...12, using: &random))
                screen.resize(width: size.width, height: size.height)
            case 1:
                withAnimation(.linear(duration: 1)) { dial.value += 1 }
                screen.update()
                screen.advance(by: .seconds(0.5))
                screen.advance(by: .seconds(1))
            default:
                dial.value += Int.random(in: 1...5, using: &random)
                screen.update()
            }
            let fresh = TestScreen(width: size.width, height: size.height) { scene(seed, dials) }
            let isSame = cells(of: screen, size) == cells(of: fresh, size)
            #expect(isSame, "step \(step)\n\(screen.picture)\n\(fresh.picture)")
            #expect(!screen.isAnimating)
            if !isSame { return }
        }
    }

    @Test(arguments: 100..<110)
    func `no window size from nothing up traps`(seed: Int) {
        let screen = TestScreen(width: 0, height: 0) { scene(seed, Dials()) }
        for height in 0...4 {
            for width in 0...8 {
                screen.resize(width: width, height: height)
                #expect(screen.lines.count == height)
            }
        }
    }
}
