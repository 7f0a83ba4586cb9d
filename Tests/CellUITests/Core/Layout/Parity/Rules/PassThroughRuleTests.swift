import TestSupport
import Testing

@MainActor struct PassThroughRuleTests {
    private struct Mark: LayoutValueKey {
        static let defaultValue = 0
    }

    private let important: some View = Color.red.layoutPriority(3)
    private let marked: some View = Color.red.layoutValue(key: Mark.self, value: 7)

    private func priorities(@ViewBuilder of views: () -> some View) -> [Double]? {
        ask(views()) { $0.map(\.priority) }
    }

    private func marks(@ViewBuilder of views: () -> some View) -> [Int]? {
        ask(views()) { $0.map { $0[Mark.self] } }
    }

    @Test func `priority shows through modifiers that only draw, identify or align`() {
        let found = priorities {
            important.overlay { Color.blue.layoutPriority(9) }
            important.background { Color.blue }
            important.border(.red)
            important.opacity(0.5)
            important.clipped()
            important.offset(x: 1)
            important.id(1)
            important.alignmentGuide(.top) { _ in 1 }
            important.zIndex(1)
        }
        #expect(found == Array(repeating: 3, count: 9))
    }

    @Test func `priority stops at modifiers that size`() {
        let found = priorities {
            important.frame(width: 1)
            important.frame(maxWidth: 1)
            important.padding(0)
            important.fixedSize()
            important.aspectRatio(1, contentMode: .fit)
        }
        #expect(found == [0, 0, 0, 0, 0])
    }

    @Test func `only a built-in stack of one child has that child's priority`() {
        let found = priorities {
            HStack { important }
            VStack { important }
            ZStack { important }
            HStack { ForEach(0..<2, id: \.self) { _ in important } }
            ScriptedLayout().callAsFunction { important }
        }
        #expect(found == [3, 3, 3, 0, 0])
    }

    @Test func `an empty container and a spacer have the lowest priority`() {
        let found = priorities {
            HStack {}
            ZStack {}
            Spacer()
        }
        #expect(found == [-.infinity, -.infinity, -.infinity])
    }

    @Test func `a layout value shows through every modifier`() {
        let found = marks {
            marked.padding()
            marked.frame(width: 1)
            marked.fixedSize()
            marked.position(x: 1, y: 1)
            marked.overlay { Color.blue }
        }
        #expect(found == [7, 7, 7, 7, 7])
    }

    @Test func `a layout value stops at a container and is not read from an overlay`() {
        let found = marks {
            HStack { marked }
            Color.blue.overlay { marked }
            Color.blue.background { marked }
        }
        #expect(found == [0, 0, 0])
    }

    @Test func `of two layout values the inner counts`() {
        #expect(marks { marked.padding().layoutValue(key: Mark.self, value: 1) } == [7])
    }

    @Test func `zIndex reorders drawing, stably, and not the subviews`() {
        let layers = Group {
            Text("a").zIndex(1).padding(0).zIndex(-5)
            Text("bb").zIndex(-1)
            Text("cccc").zIndex(-1)
            HStack { Text("ddd").zIndex(9) }
        }
        let screen = TestScreen(width: 4, height: 1) { ZStack(alignment: .leading) { layers } }
        #expect(screen.lines == ["addc"])
        #expect(ask(layers) { $0.map { $0.sizeThatFits(.unspecified).width } } == [1, 2, 4, 3])
    }

    @Test func `the stack's axis reaches a spacer through modifiers but not through containers`() {
        #expect(answer(of: HStack { Spacer().padding(0).background { Color.red } }, to: 9, 5) == [9, 0])
        #expect(answer(of: VStack { HStack { Spacer() } }, to: 9, 5) == [9, 0])
        #expect(answer(of: Spacer(), to: 9, 5) == [9, 5])
        #expect(answer(of: Grid { Spacer() }, to: 9, 5) == [9, 5])
    }
}
