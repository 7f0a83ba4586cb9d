import TestSupport
import Testing

@MainActor struct LazyGridParityTests {
    // Recorded by MetalUI: swiftui-lazy-containers.swift, run C6.
    @Test func `room that a capped column leaves stays unused`() {
        let layout = MeasuredLayout(offering: 200, 200) {
            LazyVGrid(
                columns: [GridItem(.flexible(), spacing: 8), GridItem(.flexible(maximum: 30), spacing: 8)],
                spacing: 8
            ) {
                Color.red.frame(width: 10, height: 10).probe("a")
                Color.red.frame(width: 10, height: 10).probe("b")
                Color.red.frame(width: 10, height: 10).probe("c")
                Color.red.frame(width: 10, height: 10).probe("d")
            }
        }
        #expect(layout.size == [200, 28])
        #expect(
            layout.frames == [
                "a": [76, 0, 10, 10], "b": [147, 0, 10, 10], "c": [76, 18, 10, 10], "d": [147, 18, 10, 10],
            ])
    }

    // Recorded by MetalUI: swiftui-lazy-containers.swift, run C5.
    @Test func `column minimums can make the grid overflow`() {
        let layout = MeasuredLayout(offering: 200, 200) {
            LazyVGrid(
                columns: [
                    GridItem(.flexible(minimum: 120), spacing: 8),
                    GridItem(.flexible(minimum: 120), spacing: 8),
                ], spacing: 8
            ) {
                Color.red.frame(width: 10, height: 10).probe("a")
                Color.red.frame(width: 10, height: 10).probe("b")
                Color.red.frame(width: 10, height: 10).probe("c")
                Color.red.frame(width: 10, height: 10).probe("d")
            }
        }
        #expect(layout.size == [248, 28])
        #expect(
            layout.frames == [
                "a": [55, 0, 10, 10], "b": [183, 0, 10, 10], "c": [55, 18, 10, 10], "d": [183, 18, 10, 10],
            ])
    }

    // Published at objc.io/blog/2020/11/23/grid-layout, quiz 2.
    @Test func `an adaptive column can be narrower than its minimum`() {
        let layout = MeasuredLayout(offering: 200, 200) {
            LazyVGrid(
                columns: [
                    GridItem(.flexible(minimum: 140), spacing: 8),
                    GridItem(.adaptive(minimum: 70), spacing: 8),
                ], spacing: 8
            ) {
                Color.blue.frame(height: 10).probe("a")
                Color.blue.frame(height: 10).probe("b")
            }
        }
        #expect(layout.size == [200, 10])
        #expect(layout.frames == ["a": [0, 0, 140, 10], "b": [148, 0, 52, 10]])
    }
}
