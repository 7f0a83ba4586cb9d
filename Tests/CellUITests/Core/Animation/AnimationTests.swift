import TestSupport
import Testing

@MainActor struct AnimationTests {
    /// Shows a view of a flag that Space flips, with a linear animation of one second.
    struct Flipper<Content: View>: View {
        var animation: Animation? = .linear(duration: 1)
        @ViewBuilder let content: (Bool) -> Content
        @State private var isOn = false

        var body: some View {
            ZStack(alignment: .topLeading) {
                Color.clear
                content(isOn)
            }
            .onKeyPress(.space) {
                withAnimation(animation) { isOn.toggle() }
                return .handled
            }
        }
    }

    /// Moves by the square of its animatable value, which a gliding frame would not.
    struct Squared: Layout {
        var animatableData: Double

        func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
            CGSize(width: 20, height: 1)
        }

        func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ())
        {
            subviews[0].place(
                at: CGPoint(x: bounds.minX + animatableData * animatableData, y: bounds.minY),
                proposal: .unspecified)
        }
    }

    struct Count: View, Animatable {
        nonisolated var animatableData: Double
        var body: some View { Text("\(Int(animatableData))") }
    }

    struct Tally: View {
        @State private var count = 0
        var body: some View {
            Text("\(count)").onKeyPress("+") {
                count += 1
                return .handled
            }
        }
    }

    private func slider(_ animation: Animation? = .linear(duration: 1)) -> TestScreen {
        TestScreen(width: 120, height: 1) {
            Flipper(animation: animation) { Text("x").probe("x").offset(x: $0 ? 100 : 0) }
        }
    }

    private func positions(_ screen: TestScreen, every step: Double, count: Int) -> [CGFloat?] {
        (0..<count).map { _ in
            screen.advance(by: .seconds(step))
            return screen.frame(of: "x")?.minX
        }
    }

    @Test func `frames glide, and the timer stops when they arrive`() {
        let screen = slider()
        screen.press(.space)
        #expect(screen.frame(of: "x")?.minX == 0)
        #expect(screen.isAnimating)
        #expect(positions(screen, every: 0.25, count: 4) == [25, 50, 75, 100])
        #expect(screen.lines == [String(repeating: " ", count: 100) + "x"])
        #expect(!screen.isAnimating)
    }

    @Test func `an interrupted animation starts from where things are`() {
        let screen = slider()
        screen.press(.space)
        screen.advance(by: .seconds(0.4))
        screen.press(.space)
        #expect(positions(screen, every: 0.5, count: 2) == [20, 0])
    }

    @Test func `a resize ends the movement and never starts one`() {
        let screen = slider()
        screen.press(.space)
        screen.resize(width: 110, height: 1)
        #expect(screen.frame(of: "x")?.minX == 100)
        #expect(!screen.isAnimating)
    }

    @Test(
        arguments: [
            (Animation.easeIn(duration: 1), [9, 32, 62, 100]), (.easeOut(duration: 1), [38, 68, 91, 100]),
            (.easeInOut(duration: 1), [13, 50, 87, 100]),
            (.linear(duration: 0.5).delay(0.5), [0, 0, 50, 100]),
            (.linear(duration: 1).speed(2), [50, 100, 100, 100]),
            (.linear(duration: 0.5).repeatForever(), [50, 100, 50, 0]),
            (.linear(duration: 0), [100, 100, 100, 100]), (.linear(duration: .nan), [100, 100, 100, 100]),
        ] as [(Animation, [CGFloat])])
    func `curves have their shapes`(animation: Animation, expected: [CGFloat]) {
        let screen = slider(animation)
        screen.press(.space)
        #expect(positions(screen, every: 0.25, count: 4) == expected)
    }

    @Test(arguments: [
        (Animation.bouncy, true), (.default, false), (.spring(duration: 0.3, bounce: -0.3), false),
    ])
    func `only a bouncy spring overshoots, and all come to rest`(animation: Animation, overshoots: Bool) {
        let screen = slider(animation)
        screen.press(.space)
        let path = positions(screen, every: 0.05, count: 40).compactMap { $0 }
        #expect(path.contains { $0 > 100 } == overshoots)
        #expect(path.last == 100)
        #expect(!screen.isAnimating)
    }

    @Test func `a layout's animatable data is interpolated`() {
        let screen = TestScreen(width: 20, height: 1) {
            Flipper { isOn in Squared(animatableData: isOn ? 4 : 0) { Text("x").probe("x") } }
        }
        screen.press(.space)
        #expect(positions(screen, every: 0.25, count: 4) == [1, 4, 9, 16])
    }

    @Test func `animatable data is interpolated through AnyLayout`() {
        let screen = TestScreen(width: 20, height: 1) {
            Flipper { isOn in AnyLayout(Squared(animatableData: isOn ? 4 : 0)) { Text("x").probe("x") } }
        }
        screen.press(.space)
        #expect(positions(screen, every: 0.25, count: 4) == [1, 4, 9, 16])
    }

    @Test func `a view's animatable data is interpolated`() {
        let screen = TestScreen(width: 3, height: 1) { Flipper { Count(animatableData: $0 ? 100 : 0) } }
        screen.press(.space)
        screen.advance(by: .seconds(0.5))
        #expect(screen.lines == ["50"])
    }

    @Test func `switching an AnyLayout moves each child and keeps its state`() {
        let screen = TestScreen(width: 5, height: 5) {
            Flipper { isOn in
                (isOn ? AnyLayout(VStackLayout(spacing: 3)) : AnyLayout(HStackLayout(spacing: 3))) {
                    Text("a")
                    Tally()
                }
            }
        }
        screen.type("++ ")
        #expect(screen.lines == ["a   2", "", "", "", ""])
        screen.advance(by: .seconds(0.5))
        #expect(screen.lines == ["a", "", "  2", "", ""])
        screen.advance(by: .seconds(0.5))
        #expect(screen.lines == ["a", "", "", "", "2"])
    }

    @Test func `animation(_:value:) animates only its own view`() {
        let screen = TestScreen(width: 9, height: 2) {
            Flipper(animation: nil) { isOn in
                Text("a").offset(x: isOn ? 8 : 0).animation(.linear(duration: 1), value: isOn)
                Text("b").offset(x: isOn ? 8 : 0, y: 1)
            }
        }
        screen.press(.space)
        screen.advance(by: .seconds(0.5))
        #expect(screen.lines == ["    a", "        b"])
    }

    @Test func `frames glide inside a GeometryReader that changes size`() {
        let screen = TestScreen(width: 20, height: 1) {
            Flipper { isOn in
                GeometryReader { proxy in
                    VStack { Text("x").probe("x").offset(x: proxy.size.width - 8) }.frame(width: 1)
                }
                .frame(width: isOn ? 16 : 8)
            }
        }
        screen.press(.space)
        #expect(positions(screen, every: 0.5, count: 2) == [4, 8])
    }

    @Test func `a write through an animated binding animates`() {
        struct Mover: View {
            @State private var x: CGFloat = 0
            var body: some View {
                Text("x").offset(x: x).frame(width: 9, alignment: .leading).onKeyPress(.space) {
                    $x.animation(.linear(duration: 1)).wrappedValue = 8
                    return .handled
                }
            }
        }
        let screen = TestScreen(width: 9, height: 1) { Mover() }
        screen.press(.space)
        screen.advance(by: .seconds(0.5))
        #expect(screen.lines == ["    x"])
    }

    @Test func `a transition brings a view in and takes it out`() {
        let screen = TestScreen(width: 8, height: 1) { Flipper { if $0 { Text("abcd").transition(.slide) } } }
        screen.press(.space)
        screen.advance(by: .seconds(0.5))
        #expect(screen.lines == ["cd"])
        screen.advance(by: .seconds(0.5))
        #expect(screen.lines == ["abcd"])
        screen.press(.space)
        screen.advance(by: .seconds(0.5))
        #expect(screen.lines == ["  abcd"])
        screen.advance(by: .seconds(0.5))
        #expect(screen.lines == [""])
        #expect(!screen.isAnimating)
    }

    @Test func `a push fades in from one side and out by the other`() {
        let screen = TestScreen(width: 8, height: 1) {
            Flipper { if $0 { Text("abcd").transition(.push(from: .trailing)) } }
        }
        screen.press(.space)
        screen.advance(by: .seconds(0.5))
        #expect(screen.lines == ["  abcd"] && screen.cell(x: 2, y: 0).isDim)
        screen.advance(by: .seconds(0.5))
        screen.press(.space)
        screen.advance(by: .seconds(0.5))
        #expect(screen.lines == ["cd"])
    }

    @Test func `a transaction tied to a value changes only what that value sets off`() {
        let screen = TestScreen(width: 5, height: 2) {
            Flipper { isOn in
                VStack {
                    Text("a").offset(x: isOn ? 4 : 0).transaction(value: isOn) { $0.animation = nil }
                    Text("b").offset(x: isOn ? 4 : 0).transaction(value: 0) { $0.animation = nil }
                }
            }
        }
        screen.press(.space)
        screen.advance(by: .seconds(0.5))
        #expect(screen.lines == ["    a", "  b"])
    }

    @Test func `one property of a transaction can be set by its key path`() {
        struct Jumper: View {
            @State private var x: CGFloat = 0
            var body: some View {
                Text("a").offset(x: x).animation(.linear(duration: 1), value: x)
                    .onKeyPress(.space) {
                        withTransaction(\.disablesAnimations, true) { x = 1 }
                        return .handled
                    }
            }
        }
        let screen = TestScreen(width: 3, height: 1) { Jumper() }
        screen.press(.space)
        #expect(screen.lines == ["  a"] && !screen.isAnimating)
    }

    @Test func `without a transition a view fades`() {
        let screen = TestScreen(width: 1, height: 1) { Flipper { if $0 { Text("a") } } }
        screen.press(.space)
        #expect(screen.lines == [""])
        screen.advance(by: .seconds(0.5))
        #expect(screen.cell(x: 0, y: 0).isDim)
        screen.advance(by: .seconds(0.5))
        #expect(screen.lines == ["a"] && !screen.cell(x: 0, y: 0).isDim)
    }

    @Test func `a transition with its own animation runs when the change has none`() {
        let screen = TestScreen(width: 4, height: 1) {
            Flipper(animation: nil) {
                if $0 { Text("abcd").transition(.scale.animation(.linear(duration: 1))) }
            }
        }
        screen.press(.space)
        screen.advance(by: .seconds(0.5))
        #expect(screen.lines == [" bc"])
    }

    @Test func `a timeline changes on its dates and not between`() {
        let start = Date()
        let screen = TestScreen(width: 1, height: 1) {
            TimelineView(.periodic(from: start, by: 60)) {
                Text("\(Int(($0.date.timeIntervalSince(start) / 60).rounded()))")
            }
        }
        screen.advance(by: .seconds(30))
        #expect(screen.lines == ["0"] && screen.statistics.bodies == 0)
        screen.advance(by: .seconds(30))
        #expect(screen.lines == ["1"])
        screen.advance(by: .seconds(180))
        #expect(screen.lines == ["4"])
    }

    @Test func `a timeline that is paused or gone wants no frames`() {
        #expect(
            !TestScreen(width: 1, height: 1) { TimelineView(.animation(paused: true)) { _ in Text("a") } }
                .isAnimating)
        let screen = TestScreen(width: 1, height: 1) {
            Flipper(animation: nil) { if !$0 { TimelineView(.animation) { _ in Text("a") } } }
        }
        #expect(screen.isAnimating)
        screen.press(.space)
        #expect(!screen.isAnimating)
    }
}
