import TestSupport
import Testing

@MainActor struct ProgressViewTests {
    @Test(arguments: [
        (0.5, "██▌░░"), (0.999, "████▉"), (1, "█████"), (7, "█████"), (-1, "░░░░░"), (Double.nan, "░░░░░"),
    ])
    func `a bar fills by eighths, and is full only at the end`(value: Double, line: String) {
        #expect(TestScreen.controls(width: 5) { ProgressView(value: value) }.lines == [line])
    }

    @Test func `a total of zero is an empty bar`() {
        #expect(TestScreen.controls(width: 5) { ProgressView(value: 1.0, total: 0) }.lines == ["░░░░░"])
    }

    @Test func `a spinner turns without running a body`() {
        let screen = TestScreen.controls(width: 10) { ProgressView("Wait") }
        #expect(screen.lines == ["⠋ Wait"])
        screen.advance(by: .milliseconds(100))
        #expect(screen.lines == ["⠙ Wait"] && screen.statistics.bodies == 0)
    }

    @Test func `a spinner's timer runs only while it can be seen`() {
        let offset = ControlValue<CGFloat>(0)
        struct Moved: View {
            @Binding var offset: CGFloat
            var body: some View { ProgressView().offset(y: offset) }
        }
        let screen = TestScreen.controls(width: 10) { Moved(offset: offset.binding) }
        #expect(screen.isAnimating)
        offset.value = 5
        screen.advance(by: .seconds(1))
        #expect(!screen.isAnimating)
        offset.value = 0
        screen.update()
        #expect(screen.isAnimating)
        #expect(!TestScreen.controls(width: 10) { ProgressView(value: 0.5) }.isAnimating)
    }

    @Test func `styles swap the bar and the dial`() {
        let screen = TestScreen.controls(width: 10, height: 2) {
            ProgressView("Half", value: 0.5).progressViewStyle(.circular)
            ProgressView().progressViewStyle(.linear)
        }
        #expect(screen.lines == ["◑ Half", "██░░░░░░░░"])
        screen.advance(by: .seconds(2))
        #expect(screen.lines[1] == "░░░░░░░░██")
    }

    @Test func `a gauge shows its value between its labels`() {
        let screen = TestScreen.controls(width: 22, height: 2) {
            Gauge(value: 3.0, in: 0...8) {
                Text("Disk")
            } currentValueLabel: {
                Text("3 GB")
            } minimumValueLabel: {
                Text("0")
            } maximumValueLabel: {
                Text("8")
            }
            Gauge(value: Double.nan, in: 1...1) { Text("None") }
        }
        #expect(screen.lines == ["Disk 0 ■■■····· 8 3 GB", "None ·················"])
    }

    @Test func `the groove runs on behind a part of a cell`() {
        let screen = TestScreen.controls(width: 5) { ProgressView(value: 0.5) }
        #expect(screen.cell(x: 2, y: 0).background != nil)
        #expect(screen.cell(x: 2, y: 0).background == screen.cell(x: 4, y: 0).background)
    }

    @Test func `a bar in a selected row ends in the colour that it starts in`() {
        let screen = TestScreen(width: 5, height: 1) {
            List(0..<1, selection: .constant(Int?.some(0))) { _ in ProgressView(value: 0.5) }
        }
        let (whole, part) = (screen.cell(x: 0, y: 0), screen.cell(x: 2, y: 0))
        #expect(
            part.text == "▌" && part.isInverted && whole.isInverted && part.background == whole.background)
    }

    @Test func `a spinner keeps the usual gap from its neighbours`() {
        let screen = TestScreen(width: 12, height: 2) {
            VStack(alignment: .leading) {
                HStack {
                    Text("a")
                    ProgressView()
                    Text("b")
                }
                HStack {
                    Text("a")
                    ProgressView(value: Double?.none) {
                        Text("Load")
                    } currentValueLabel: {
                        Text("c")
                    }
                    Text("b")
                }
            }
        }
        #expect(screen.lines == ["a ⠋ b", "a ⠋ c Load b"])
    }
}
