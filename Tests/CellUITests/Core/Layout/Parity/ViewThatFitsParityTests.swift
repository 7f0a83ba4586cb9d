import TestSupport
import Testing

@MainActor struct ViewThatFitsParityTests {
    // Recorded by MetalUI: swiftui-view-that-fits.swift, run H1 W=60 (size only).
    @Test func `the first child that fits is shown`() {
        let layout = MeasuredLayout(offering: 60, 50) {
            ViewThatFits(in: .horizontal) {
                Color.red.frame(width: 100, height: 20)
                Color.red.frame(width: 60, height: 20)
                Color.red.frame(width: 30, height: 20)
            }
        }
        #expect(layout.size == [60, 20])
    }

    // Recorded by MetalUI: swiftui-view-that-fits.swift, run H1 W=29 (size only).
    @Test func `the last child is shown when none fits`() {
        let layout = MeasuredLayout(offering: 29, 50) {
            ViewThatFits(in: .horizontal) {
                Color.red.frame(width: 100, height: 20)
                Color.red.frame(width: 60, height: 20)
                Color.red.frame(width: 30, height: 20)
            }
        }
        #expect(layout.size == [30, 20])
    }

    // Recorded by MetalUI: swiftui-view-that-fits.swift, run B1 20x10 (size only).
    @Test func `the fallback is the last child rather than the smallest`() {
        let layout = MeasuredLayout(offering: 20, 10) {
            ViewThatFits {
                Color.red.frame(width: 100, height: 40)
                Color.red.frame(width: 60, height: 10)
                Color.red.frame(width: 30, height: 30)
            }
        }
        #expect(layout.size == [30, 30])
    }

    // Recorded by MetalUI: swiftui-view-that-fits.swift, run F1 W=200 (size only).
    @Test func `the chosen child is laid out with the real offer`() {
        let layout = MeasuredLayout(offering: 200, 50) {
            ViewThatFits(in: .horizontal) {
                HStack(spacing: 0) {
                    Color.red.frame(width: 50, height: 20)
                    Spacer(minLength: 8)
                }
                Color.red.frame(width: 10, height: 20)
            }
        }
        #expect(layout.size == [200, 20])
    }

    // Derived from the layout rules, not recorded.
    @Test func `a child is judged by its ideal size`() {
        let layout = MeasuredLayout(offering: 40, 24) {
            ViewThatFits(in: .horizontal) {
                Color.blue.frame(idealWidth: 50)
                Color.red.frame(width: 10, height: 2).probe("a")
            }
        }
        #expect(layout.size == [10, 2])
        #expect(layout.frames == ["a": [0, 0, 10, 2]])
    }
}
