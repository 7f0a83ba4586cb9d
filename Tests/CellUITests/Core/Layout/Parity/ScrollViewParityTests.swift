import TestSupport
import Testing

@MainActor struct ScrollViewParityTests {
    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run SCG2 (.vertical).
    @Test func `a vertical scroll view is as wide as its content`() {
        let layout = MeasuredLayout(offering: 100, 100) {
            ScrollView(.vertical) { Color.red.frame(width: 50, height: 30).probe("a") }
        }
        #expect(layout.size == [50, 100])
        #expect(layout.frames == ["a": [0, 0, 50, 30]])
    }

    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run SC4 (.vertical).
    @Test func `content wider than the offer widens the scroll view`() {
        let layout = MeasuredLayout(offering: 100, 100) {
            ScrollView(.vertical) {
                Color.red.frame(width: 500, height: 500).probe("a")
            }
        }
        #expect(layout.size == [500, 100])
        #expect(layout.frames == ["a": [0, 0, 500, 500]])
    }
}
