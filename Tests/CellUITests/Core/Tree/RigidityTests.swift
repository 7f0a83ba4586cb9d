import TestSupport
import Testing

/// The engine measures a label, and a stack or frame of labels, once for all the offers that it fits.
@MainActor struct RigidityTests {
    /// Changes nothing, but the engine cannot know that, and so takes no short cut.
    struct Opaque: Layout {
        func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
            subviews[0].sizeThatFits(proposal)
        }

        func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ())
        {
            subviews[0].place(at: bounds.origin, proposal: proposal)
        }
    }

    struct Labels: View {
        let seed: Int
        let depth: Int
        let isOpaque: Bool
        let dial: Dials.Dial

        var body: some View {
            var random = SeededGenerator(seed: seed)
            let value = Int.random(in: 0..<100, using: &random)
            let length = CGFloat(value % 5)
            let children = ForEach(0..<1 + value % 3) { child($0) }
            switch depth == 0 ? -1 : Int.random(in: 0..<11, using: &random) {
            case 0, 1: HStack(alignment: [.center, .top, .lastTextBaseline][value % 3]) { children }
            case 2, 3: VStack(alignment: [.center, .trailing][value % 2], spacing: length - 1) { children }
            case 4: child(0).padding(.horizontal, length / 2 - 0.5)
            case 5: child(0).border()
            case 6: child(0).frame(width: length * 3, alignment: .trailing)
            case 7: child(0).frame(height: length)
            case 8: child(0).layoutPriority(length - 2).background(.red)
            case 9: child(0).alignmentGuide(.trailing) { $0.height + length }
            case 10: child(0).overlay { Text("o") }
            default:
                let strings = ["", "a", "word", "two words", "six words", "日本語"]
                let text = Text(strings[(value + dial.value * (value % 2)) % 6])
                if isOpaque { Opaque { text } } else { text }
            }
        }

        private func child(_ index: Int) -> AnyView {
            AnyView(Labels(seed: seed * 7 + index + 1, depth: depth - 1, isOpaque: isOpaque, dial: dial))
        }
    }

    @Test(arguments: 0..<40)
    func `labels are laid out as if they had been asked about every offer`(seed: Int) {
        var random = SeededGenerator(seed: seed)
        let dial = Dials.Dial()
        let screens = [false, true].map { isOpaque in
            TestScreen(width: 60, height: 20) {
                HStack {
                    ForEach(0..<2) { Labels(seed: seed * 2 + $0, depth: 4, isOpaque: isOpaque, dial: dial) }
                }
            }
        }
        for step in 0..<15 {
            let size = (Int.random(in: 0...50, using: &random), Int.random(in: 0...12, using: &random))
            if step % 3 == 2 { dial.value += 1 }
            for screen in screens {
                step % 3 == 2 ? screen.update() : screen.resize(width: size.0, height: size.1)
            }
            #expect(screens[0].picture == screens[1].picture, "step \(step)")
        }
    }

    private func rows(of labels: Int) -> TestScreen {
        TestScreen(width: 200, height: 20) {
            VStack(alignment: .leading) {
                ForEach(0..<10) { _ in HStack { ForEach(0..<labels) { Text("c\($0)").padding(.leading) } } }
                Spacer()
            }
            .frame(maxWidth: .infinity, alignment: .leading)
        }
    }

    @Test func `a label that fits is measured once and never wrapped`() {
        let (few, many) = (rows(of: 10).statistics, rows(of: 20).statistics)
        #expect(many.measurements - few.measurements == 2 * 100)
        #expect(many.textWraps == 0)
    }

    @Test func `a resize passes by the labels that fit and do not move`() {
        let costs = [2, 20].map { labels in
            let screen = rows(of: labels)
            screen.resize(width: 150, height: 15)
            return screen.statistics
        }
        #expect(costs[0].measurements == costs[1].measurements)
        #expect(costs[1].placements < 10)
    }
}
