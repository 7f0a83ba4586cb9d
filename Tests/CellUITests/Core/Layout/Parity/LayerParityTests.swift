import TestSupport
import Testing

@MainActor struct LayerParityTests {
    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run A4.
    @Test func `a ZStack is as large as its widest and its tallest child`() {
        let layout = MeasuredLayout(offering: 100, 100) {
            ZStack(alignment: .topLeading) {
                Color.red.frame(width: 60, height: 20).probe("a")
                Color.red.frame(width: 20, height: 40).probe("b")
            }
            .fixedSize()
        }
        #expect(layout.size == [60, 40])
        #expect(layout.frames == ["a": [0, 0, 60, 20], "b": [0, 0, 20, 40]])
    }

    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run A5.
    @Test func `a greedy child fills a ZStack's offer`() {
        let layout = MeasuredLayout(offering: 100, 80) {
            ZStack {
                Color.blue.probe("a")
                Color.red.frame(width: 20, height: 20).probe("b")
            }
        }
        #expect(layout.size == [100, 80])
        #expect(layout.frames == ["a": [0, 0, 100, 80], "b": [40, 30, 20, 20]])
    }

    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run X12.
    @Test func `with no height offered the tallest child sets it for all`() {
        let layout = MeasuredLayout(offering: 100, 80) {
            ZStack {
                Color.blue.probe("a")
                Color.red.frame(width: 20, height: 20).probe("b")
            }
            .fixedSize(horizontal: false, vertical: true)
        }
        #expect(layout.size == [100, 20])
        #expect(layout.frames == ["a": [0, 0, 100, 20], "b": [40, 0, 20, 20]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `lower priorities do not size a ZStack`() {
        let layout = MeasuredLayout(offering: 80, 24) {
            ZStack {
                Color.blue.probe("a")
                Color.red.frame(width: 10, height: 4).probe("b").layoutPriority(1)
                Color.red.frame(width: 20, height: 8).probe("c")
            }
        }
        #expect(layout.size == [10, 4])
        #expect(layout.frames == ["a": [0, 0, 10, 4], "b": [0, 0, 10, 4], "c": [-5, -2, 20, 8]])
    }

    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run A7.
    @Test func `a greedy overlay covers exactly its view`() {
        let layout = MeasuredLayout(offering: 300, 300) {
            Color.red.frame(width: 60, height: 40).probe("a").overlay { Color.blue.probe("b") }
        }
        #expect(layout.size == [60, 40])
        #expect(layout.frames == ["a": [0, 0, 60, 40], "b": [0, 0, 60, 40]])
    }

    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run A10.
    @Test func `two overlay views centre on each other`() {
        let layout = MeasuredLayout(offering: 100, 100) {
            Color.red.frame(width: 60, height: 40).probe("a").overlay {
                Color.red.frame(width: 20, height: 20).probe("b")
                Color.red.frame(width: 30, height: 10).probe("c")
            }
            .fixedSize()
        }
        #expect(layout.size == [60, 40])
        #expect(layout.frames == ["a": [0, 0, 60, 40], "b": [20, 10, 20, 20], "c": [15, 15, 30, 10]])
    }

    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run A9.
    @Test func `a background takes an alignment`() {
        let layout = MeasuredLayout(offering: 100, 100) {
            Color.red.frame(width: 60, height: 40).probe("a").background(alignment: .bottomTrailing) {
                Color.red.frame(width: 20, height: 20).probe("b")
            }.fixedSize()
        }
        #expect(layout.size == [60, 40])
        #expect(layout.frames == ["a": [0, 0, 60, 40], "b": [40, 20, 20, 20]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `an overlay's alignment moves its views as one`() {
        let layout = MeasuredLayout(offering: 80, 24) {
            Color.red.frame(width: 20, height: 10).probe("a").overlay(alignment: .topLeading) {
                Color.red.frame(width: 8, height: 4).probe("b")
                Color.red.frame(width: 4, height: 2).probe("c")
            }
        }
        #expect(layout.size == [20, 10])
        #expect(layout.frames == ["a": [0, 0, 20, 10], "b": [0, 0, 8, 4], "c": [2, 1, 4, 2]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `guides hang a badge over a corner`() {
        let layout = MeasuredLayout(offering: 80, 24) {
            Color.red.frame(width: 20, height: 6).probe("a").overlay(alignment: .topTrailing) {
                Color.red.frame(width: 4, height: 2).probe("b").alignmentGuide(.top) { d in d.height / 2 }
                    .alignmentGuide(.trailing) { d in d.width / 2 }
            }
        }
        #expect(layout.size == [20, 6])
        #expect(layout.frames == ["a": [0, 0, 20, 6], "b": [18, -1, 4, 2]])
    }
}
