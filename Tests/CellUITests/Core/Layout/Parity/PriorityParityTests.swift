import TestSupport
import Testing

@MainActor struct PriorityParityTests {
    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run G2.
    @Test func `a lower priority is still left its minimum`() {
        let layout = MeasuredLayout(offering: 100, 50) {
            HStack(spacing: 0) {
                Color.green.frame(minWidth: 0, maxWidth: 80).frame(height: 20).probe("a").layoutPriority(1)
                Color.green.frame(minWidth: 30, maxWidth: 80).frame(height: 20).probe("b")
            }
        }
        #expect(layout.size == [100, 20])
        #expect(layout.frames == ["a": [0, 0, 70, 20], "b": [70, 0, 30, 20]])
    }

    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run G24.
    @Test func `a greedy child of higher priority leaves nothing`() {
        let layout = MeasuredLayout(offering: 200, 50) {
            HStack(spacing: 0) {
                Color.blue.frame(height: 20).probe("a")
                Color.blue.frame(height: 20).probe("b").layoutPriority(1)
            }
        }
        #expect(layout.size == [200, 20])
        #expect(layout.frames == ["a": [0, 0, 0, 20], "b": [0, 0, 200, 20]])
    }

    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run G11.
    @Test func `a stack of one child has that child's priority`() {
        let layout = MeasuredLayout(offering: 100, 50) {
            HStack(spacing: 0) {
                HStack(spacing: 0) {
                    Color.green.frame(minWidth: 0, maxWidth: 80).frame(height: 20).probe("a").layoutPriority(
                        1)
                }
                Color.green.frame(minWidth: 0, maxWidth: 80).frame(height: 20).probe("b")
            }
        }
        #expect(layout.size == [100, 20])
        #expect(layout.frames == ["a": [0, 0, 80, 20], "b": [80, 0, 20, 20]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `padding hides a priority`() {
        let layout = MeasuredLayout(offering: 40, 4) {
            HStack(spacing: 0) {
                Color.blue.probe("a").layoutPriority(1).padding(.leading, 2)
                Color.blue.probe("b")
            }
        }
        #expect(layout.size == [40, 4])
        #expect(layout.frames == ["a": [2, 0, 18, 4], "b": [20, 0, 20, 4]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `a frame hides a priority`() {
        let layout = MeasuredLayout(offering: 40, 4) {
            HStack(spacing: 0) {
                Color.blue.probe("a").layoutPriority(1).frame(height: 4)
                Color.blue.probe("b")
            }
        }
        #expect(layout.size == [40, 4])
        #expect(layout.frames == ["a": [0, 0, 20, 4], "b": [20, 0, 20, 4]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `a priority shows through an overlay and an offset`() {
        let layout = MeasuredLayout(offering: 40, 4) {
            HStack(spacing: 0) {
                Color.blue.probe("a").layoutPriority(1).overlay { Color.red }.offset(x: 0, y: 1)
                Color.blue.probe("b")
            }
        }
        #expect(layout.size == [40, 4])
        #expect(layout.frames == ["a": [0, 1, 40, 4], "b": [40, 0, 0, 4]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `of two priorities the outer counts`() {
        let layout = MeasuredLayout(offering: 40, 4) {
            HStack(spacing: 0) {
                Color.blue.probe("a").layoutPriority(2).layoutPriority(-1)
                Color.blue.probe("b")
            }
        }
        #expect(layout.size == [40, 4])
        #expect(layout.frames == ["a": [0, 0, 0, 4], "b": [0, 0, 40, 4]])
    }
}
