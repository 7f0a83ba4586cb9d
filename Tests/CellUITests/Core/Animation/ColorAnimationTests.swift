import TestSupport
import Testing

@MainActor struct ColorAnimationTests {
    private let black = Color(white: 0)
    private let grey = Color(white: 100.0 / 255)
    private let light = Color(white: 200.0 / 255)

    /// A screen halfway through a change from false to true.
    private func halfway(@ViewBuilder _ content: @escaping (Bool) -> some View) -> TestScreen {
        let screen = TestScreen(width: 3, height: 3) { AnimationTests.Flipper(content: content) }
        screen.press(.space)
        screen.advance(by: .milliseconds(500))
        return screen
    }

    @Test func `fills pass through the colours between`() {
        let screen = halfway { isOn in
            HStack(spacing: 0) {
                isOn ? light : black
                Rectangle().fill(isOn ? light : black)
                Text("a").frame(maxHeight: .infinity).background(isOn ? light : black)
            }
        }
        #expect((0..<3).map { screen.cell(x: $0, y: 0).background } == [grey, grey, grey])
        screen.advance(by: .seconds(1))
        #expect((0..<3).map { screen.cell(x: $0, y: 0).background } == [light, light, light])
    }

    @Test func `a border and an inherited foreground do too`() {
        let screen = halfway {
            HStack { Text("a") }.foregroundStyle($0 ? light : black).border($0 ? light : black)
        }
        #expect([0, 1].map { screen.cell(x: $0, y: 1).foreground } == [grey, grey])
    }

    @Test func `a fade from clear has only the other colour in it`() {
        let screen = halfway { ($0 ? light : .clear).background(black) }
        #expect(screen.cell(x: 0, y: 0).background == grey)
    }

    @Test func `a theme colour is the theme's again when the fade ends`() {
        let screen = halfway { $0 ? Color.red : Color.blue }
        #expect(![Color.red, .blue].contains(screen.cell(x: 0, y: 0).background))
        screen.advance(by: .seconds(1))
        #expect(screen.cell(x: 0, y: 0).background == .red)
    }

    @Test func `an interrupted fade starts from the colour that is shown`() {
        let screen = halfway { $0 ? light : black }
        screen.press(.space)
        #expect(screen.cell(x: 0, y: 0).background == grey)
        screen.advance(by: .milliseconds(500))
        #expect(screen.cell(x: 0, y: 0).background == Color(white: 50.0 / 255))
    }

    @Test func `a new view starts in its own colour`() {
        let screen = halfway { if $0 { light.transition(.identity) } }
        #expect(screen.cell(x: 0, y: 0).background == light)
    }
}
