import TestSupport
import Testing

@MainActor struct ModifierParityTests {
    // Recorded by MetalUI@334f5ffb: swiftui-layout-input-validation.swift, run P2b.
    @Test func `padding surrounds the child`() {
        let layout = MeasuredLayout(offering: 100, 100) {
            Color.red.frame(width: 20, height: 20).probe("a").padding(5).fixedSize()
        }
        #expect(layout.size == [30, 30])
        #expect(layout.frames == ["a": [5, 5, 20, 20]])
    }

    // Recorded by MetalUI@334f5ffb: swiftui-layout-input-validation.swift, run P2b.
    @Test func `negative padding lets the child stick out`() {
        let layout = MeasuredLayout(offering: 100, 100) {
            Color.red.frame(width: 20, height: 20).probe("a").padding(-5).fixedSize()
        }
        #expect(layout.size == [10, 10])
        #expect(layout.frames == ["a": [-5, -5, 20, 20]])
    }

    // Recorded by MetalUI@334f5ffb: swiftui-layout-input-validation.swift, run P2 (size only).
    @Test func `padding wider than the offer leaves the child zero`() {
        let layout = MeasuredLayout(offering: 100, 100) {
            Color.blue.padding(60)
        }
        #expect(layout.size == [120, 120])
    }

    // Derived from the layout rules, not recorded.
    @Test func `fixedSize on one axis gives a colour ten cells there`() {
        let layout = MeasuredLayout(offering: 80, 24) {
            Color.blue.probe("a").fixedSize(horizontal: true, vertical: false)
        }
        #expect(layout.size == [10, 24])
        #expect(layout.frames == ["a": [0, 0, 10, 24]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `padding on a group pads every member`() {
        let layout = MeasuredLayout(offering: 80, 24) {
            HStack(spacing: 0) {
                Group {
                    Color.red.frame(width: 4, height: 2).probe("a")
                    Color.red.frame(width: 4, height: 2).probe("b")
                }
                .padding(1)
            }
        }
        #expect(layout.size == [12, 4])
        #expect(layout.frames == ["a": [1, 1, 4, 2], "b": [7, 1, 4, 2]])
    }

    // Recorded by MetalUI@334f5ffb: swiftui-layout-input-validation.swift, run P8 control (size only).
    @Test func `fit picks the largest size of that shape`() {
        let layout = MeasuredLayout(offering: 100, 80) {
            Color.blue.aspectRatio(2, contentMode: .fit)
        }
        #expect(layout.size == [100, 50])
    }

    // Recorded by MetalUI@334f5ffb: swiftui-layout-input-validation.swift, run P8 control (size only).
    @Test func `the ratio supplies a missing axis`() {
        let layout = MeasuredLayout(offering: 100, 20) {
            Color.blue.aspectRatio(2, contentMode: .fit).fixedSize(horizontal: false, vertical: true)
        }
        #expect(layout.size == [100, 50])
    }

    // Recorded by MetalUI@334f5ffb: swiftui-layout-input-validation.swift, run P8b control (size only).
    @Test func `with no offer at all the ratio is unused`() {
        let layout = MeasuredLayout(offering: 100, 80) {
            Color.blue.aspectRatio(2, contentMode: .fit).fixedSize()
        }
        #expect(layout.size == [10, 10])
    }

    // Derived from the layout rules, not recorded.
    @Test func `a missing ratio comes from the ideal size`() {
        let layout = MeasuredLayout(offering: 60, 60) {
            Color.blue.frame(idealWidth: 30, idealHeight: 10).probe("a").aspectRatio(contentMode: .fit)
        }
        #expect(layout.size == [60, 20])
        #expect(layout.frames == ["a": [0, 0, 60, 20]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `an offset moves neither its slot nor its siblings`() {
        let layout = MeasuredLayout(offering: 80, 24) {
            HStack(spacing: 0) {
                Color.red.frame(width: 4, height: 2).probe("a").offset(x: 3, y: 1).probe("b")
                Color.red.frame(width: 4, height: 2).probe("c")
            }
        }
        #expect(layout.size == [8, 2])
        #expect(layout.frames == ["a": [3, 1, 4, 2], "b": [0, 0, 4, 2], "c": [4, 0, 4, 2]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `position fills the offer and centres on the point`() {
        let layout = MeasuredLayout(offering: 80, 24) {
            Color.red.frame(width: 4, height: 2).probe("a").position(x: 10, y: 5)
        }
        #expect(layout.size == [80, 24])
        #expect(layout.frames == ["a": [8, 4, 4, 2]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `a positioned view takes the rest of a stack`() {
        let layout = MeasuredLayout(offering: 80, 24) {
            HStack(spacing: 0) {
                Color.red.frame(width: 10, height: 2).probe("a")
                Color.red.frame(width: 4, height: 2).probe("b").position(x: 0, y: 0)
            }
        }
        #expect(layout.size == [80, 24])
        #expect(layout.frames == ["a": [0, 11, 10, 2], "b": [8, -1, 4, 2]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `with no offer a positioned view keeps its size`() {
        let layout = MeasuredLayout(offering: 80, 24) {
            Color.red.frame(width: 4, height: 2).probe("a").position(x: 0, y: 0).fixedSize()
        }
        #expect(layout.size == [4, 2])
        #expect(layout.frames == ["a": [-2, -1, 4, 2]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `a GeometryReader's ideal size ignores its content`() {
        let layout = MeasuredLayout(offering: 80, 24) {
            GeometryReader { _ in Color.red.frame(width: 30, height: 2).probe("a") }.fixedSize()
        }
        #expect(layout.size == [10, 10])
        #expect(layout.frames == ["a": [0, 0, 30, 2]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `a bottom inset takes its room from the main view`() {
        let layout = MeasuredLayout(offering: 80, 24) {
            Color.blue.probe("a").safeAreaInset(edge: .bottom, spacing: 1) {
                Color.blue.frame(height: 3).probe("b")
            }
        }
        #expect(layout.size == [80, 24])
        #expect(layout.frames == ["a": [0, 0, 80, 20], "b": [0, 21, 80, 3]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `an inset on a rigid view adds only its own length`() {
        let layout = MeasuredLayout(offering: 80, 24) {
            Color.red.frame(width: 10, height: 4).probe("a").safeAreaInset(edge: .top, spacing: 1) {
                Color.red.frame(width: 6, height: 2).probe("b")
            }
        }
        #expect(layout.size == [10, 7])
        #expect(layout.frames == ["a": [0, 3, 10, 4], "b": [2, 0, 6, 2]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `right-to-left mirrors a stack and its padding`() {
        let layout = MeasuredLayout(offering: 80, 24) {
            HStack(spacing: 1) {
                Color.red.frame(width: 4, height: 2).probe("a").padding(.leading, 3)
                Color.red.frame(width: 6, height: 2).probe("b")
            }
            .environment(\.layoutDirection, .rightToLeft)
        }
        #expect(layout.size == [14, 2])
        #expect(layout.frames == ["a": [7, 0, 4, 2], "b": [0, 0, 6, 2]])
    }
}
