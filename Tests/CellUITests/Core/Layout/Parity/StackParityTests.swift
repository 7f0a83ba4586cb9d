import TestSupport
import Testing

@MainActor struct StackParityTests {
    // Published at objc.io/blog/2020/11/10/hstacks-child-ordering.
    @Test func `three colours take a third each`() {
        let layout = MeasuredLayout(offering: 300, 100) {
            HStack(spacing: 0) {
                Color.blue.probe("a")
                Color.blue.probe("b")
                Color.blue.probe("c")
            }
        }
        #expect(layout.size == [300, 100])
        #expect(
            layout.frames == ["a": [0, 0, 100, 100], "b": [100, 0, 100, 100], "c": [200, 0, 100, 100]])
    }

    // Published at objc.io/blog/2020/11/10/hstacks-child-ordering.
    @Test func `a stack overflows rather than revisit a child`() {
        let layout = MeasuredLayout(offering: 150, 100) {
            HStack(spacing: 0) {
                Color.red.frame(maxWidth: 100).probe("a")
                Color.green.frame(minWidth: 100).probe("b")
            }
        }
        #expect(layout.size == [175, 100])
        #expect(layout.frames == ["a": [0, 0, 75, 100], "b": [75, 0, 100, 100]])
    }

    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run X3.
    @Test func `rigid children are sized ahead of a flexible one before them`() {
        let layout = MeasuredLayout(offering: 100, 50) {
            HStack(spacing: 0) {
                Color.green.frame(minWidth: 0, maxWidth: 80).frame(height: 20).probe("a")
                Color.red.frame(width: 30, height: 20).probe("b")
                Color.red.frame(width: 30, height: 20).probe("c")
            }
        }
        #expect(layout.size == [100, 20])
        #expect(layout.frames == ["a": [0, 0, 40, 20], "b": [40, 0, 30, 20], "c": [70, 0, 30, 20]])
    }

    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run G13.
    @Test func `a stack that has run out of room offers zero`() {
        let layout = MeasuredLayout(offering: 60, 50) {
            HStack(spacing: 0) {
                Color.green.frame(minWidth: 30, maxWidth: 40).frame(height: 20).probe("a")
                Color.green.frame(minWidth: 0, maxWidth: 100).frame(height: 20).probe("b")
                Color.red.frame(width: 45, height: 20).probe("c")
            }
        }
        #expect(layout.size == [75, 20])
        #expect(layout.frames == ["a": [0, 0, 30, 20], "b": [30, 0, 0, 20], "c": [30, 0, 45, 20]])
    }

    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run G10.
    @Test func `rigid children leave the rest of the offer unused`() {
        let layout = MeasuredLayout(offering: 300, 50) {
            HStack(spacing: 0) {
                Color.red.frame(width: 20, height: 20).probe("a")
                Color.red.frame(width: 20, height: 20).probe("b")
            }
        }
        #expect(layout.size == [40, 20])
        #expect(layout.frames == ["a": [0, 0, 20, 20], "b": [20, 0, 20, 20]])
    }

    // Recorded by MetalUI: swiftui-grid-stack-ties.swift, run T7.
    @Test func `a tie between unbounded children goes to the larger minimum`() {
        let layout = MeasuredLayout(offering: 200, 100) {
            VStack(spacing: 8) {
                Color.blue.probe("a")
                Color.green.frame(minHeight: 58).probe("b")
            }
        }
        #expect(layout.size == [200, 100])
        #expect(layout.frames == ["a": [0, 0, 200, 34], "b": [0, 42, 200, 58]])
    }

    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run G20.
    @Test func `the cross offer reaches every child whole`() {
        let layout = MeasuredLayout(offering: 100, 80) {
            HStack(spacing: 0) {
                Color.blue.frame(width: 20).probe("a")
                Color.red.frame(width: 20, height: 30).probe("b")
            }
        }
        #expect(layout.size == [40, 80])
        #expect(layout.frames == ["a": [0, 0, 20, 80], "b": [20, 25, 20, 30]])
    }

    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run G21.
    @Test func `with no cross offer children are placed at the stack's breadth`() {
        let layout = MeasuredLayout(offering: 100, 80) {
            HStack(spacing: 0) {
                Color.blue.frame(width: 20).probe("a")
                Color.red.frame(width: 20, height: 30).probe("b")
            }
            .fixedSize(horizontal: false, vertical: true)
        }
        #expect(layout.size == [40, 30])
        #expect(layout.frames == ["a": [0, 0, 20, 30], "b": [20, 0, 20, 30]])
    }

    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run G7.
    @Test func `with no main offer children take their ideal lengths`() {
        let layout = MeasuredLayout(offering: 100, 50) {
            HStack(spacing: 0) {
                Color.green.frame(minWidth: 0, idealWidth: 80, maxWidth: 80).frame(height: 20).probe("a")
                Spacer(minLength: 8)
                Color.red.frame(width: 20, height: 20).probe("b")
            }
            .fixedSize()
        }
        #expect(layout.size == [108, 20])
        #expect(layout.frames == ["a": [0, 0, 80, 20], "b": [88, 0, 20, 20]])
    }

    // Recorded by MetalUI@103bce0d: swiftui-stack-algorithms.swift, run A1 (.bottom).
    @Test func `bottom alignment lines up the bottom edges`() {
        let layout = MeasuredLayout(offering: 100, 50) {
            HStack(alignment: .bottom, spacing: 0) {
                Color.red.frame(width: 20, height: 10).probe("a")
                Color.red.frame(width: 20, height: 30).probe("b")
            }
            .fixedSize()
        }
        #expect(layout.size == [40, 30])
        #expect(layout.frames == ["a": [0, 20, 20, 10], "b": [20, 0, 20, 30]])
    }

    // Recorded by MetalUI@334f5ffb: swiftui-layout-input-validation.swift, run P1 (size only).
    @Test func `negative spacing overlaps neighbours`() {
        let layout = MeasuredLayout(offering: 100, 50) {
            HStack(spacing: -10) {
                Color.red.frame(width: 20, height: 20)
                Color.red.frame(width: 20, height: 20)
            }
            .fixedSize()
        }
        #expect(layout.size == [30, 20])
    }
}
