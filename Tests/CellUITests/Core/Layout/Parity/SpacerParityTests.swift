import TestSupport
import Testing

@MainActor struct SpacerParityTests {
    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run SP8.
    @Test func `a spacer pushes its neighbours to the ends`() {
        let layout = MeasuredLayout(offering: 200, 50) {
            HStack(spacing: 0) {
                Color.red.frame(width: 20, height: 20).probe("a")
                Spacer(minLength: 8)
                Color.red.frame(width: 20, height: 20).probe("b")
            }
        }
        #expect(layout.size == [200, 20])
        #expect(layout.frames == ["a": [0, 0, 20, 20], "b": [180, 0, 20, 20]])
    }

    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run SP9.
    @Test func `three spacers get equal lengths`() {
        let layout = MeasuredLayout(offering: 200, 50) {
            HStack(spacing: 0) {
                Spacer(minLength: 8)
                Color.red.frame(width: 20, height: 20).probe("a")
                Spacer(minLength: 8)
                Spacer(minLength: 8)
            }
        }
        #expect(layout.size == [200, 20])
        #expect(layout.frames == ["a": [60, 0, 20, 20]])
    }

    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run G5.
    @Test func `a greedy sibling squeezes a spacer to its minimum`() {
        let layout = MeasuredLayout(offering: 200, 50) {
            HStack(spacing: 0) {
                Color.red.frame(width: 20, height: 20).probe("a")
                Spacer(minLength: 8)
                Color.blue.frame(height: 20).probe("b")
            }
        }
        #expect(layout.size == [200, 20])
        #expect(layout.frames == ["a": [0, 0, 20, 20], "b": [28, 0, 172, 20]])
    }

    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run G25.
    @Test func `two greedy siblings split all but the spacer's minimum`() {
        let layout = MeasuredLayout(offering: 200, 50) {
            HStack(spacing: 0) {
                Color.blue.frame(height: 20).probe("a")
                Spacer(minLength: 8)
                Color.blue.frame(height: 20).probe("b")
            }
        }
        #expect(layout.size == [200, 20])
        #expect(layout.frames == ["a": [0, 0, 96, 20], "b": [104, 0, 96, 20]])
    }

    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run X6.
    @Test func `a spacer given a priority is served first`() {
        let layout = MeasuredLayout(offering: 100, 50) {
            HStack(spacing: 0) {
                Color.green.frame(minWidth: 0, maxWidth: 80).frame(height: 20).probe("a")
                Spacer(minLength: 8).layoutPriority(1)
                Color.green.frame(minWidth: 0, maxWidth: 80).frame(height: 20).probe("b")
            }
        }
        #expect(layout.size == [100, 20])
        #expect(layout.frames == ["a": [0, 0, 0, 20], "b": [100, 0, 0, 20]])
    }

    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run SP4.
    @Test func `explicit spacing goes on both sides of a spacer`() {
        let layout = MeasuredLayout(offering: 200, 50) {
            HStack(spacing: 20) {
                Color.red.frame(width: 20, height: 20).probe("a")
                Spacer(minLength: 0)
                Color.red.frame(width: 20, height: 20).probe("b")
            }
            .fixedSize()
        }
        #expect(layout.size == [80, 20])
        #expect(layout.frames == ["a": [0, 0, 20, 20], "b": [60, 0, 20, 20]])
    }

    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run K2a.
    @Test func `a spacer in a ZStack grows on both axes`() {
        let layout = MeasuredLayout(offering: 200, 50) {
            HStack(spacing: 0) {
                Color.red.frame(width: 20, height: 20).probe("a")
                ZStack { Spacer(minLength: 8) }
                Color.red.frame(width: 20, height: 20).probe("b")
            }
        }
        #expect(layout.size == [200, 50])
        #expect(layout.frames == ["a": [0, 15, 20, 20], "b": [180, 15, 20, 20]])
    }

    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run X8.
    @Test func `an overlay on a spacer centres on its line`() {
        let layout = MeasuredLayout(offering: 200, 50) {
            HStack(spacing: 0) {
                Spacer(minLength: 8).overlay { Color.red.frame(width: 20, height: 20).probe("b") }
                Color.red.frame(width: 20, height: 20).probe("a")
            }
        }
        #expect(layout.size == [200, 20])
        #expect(layout.frames == ["a": [180, 0, 20, 20], "b": [80, 0, 20, 20]])
    }
}
