import TestSupport
import Testing

@MainActor struct FrameParityTests {
    // Recorded by MetalUI@ccaefad7: swiftui-frame-semantics.swift, run A5.
    @Test func `a child too large for a fixed frame overflows evenly`() {
        let layout = MeasuredLayout(offering: 300, 200) {
            Color.red.frame(width: 200, height: 160).probe("a").frame(width: 60, height: 40)
        }
        #expect(layout.size == [60, 40])
        #expect(layout.frames == ["a": [-70, -60, 200, 160]])
    }

    // Recorded by MetalUI@ccaefad7: swiftui-frame-semantics.swift, run A3.
    @Test func `a frame with only a width has its child's height`() {
        let layout = MeasuredLayout(offering: 300, 200) {
            Color.red.frame(width: 20, height: 20).probe("a").frame(width: 60)
        }
        #expect(layout.size == [60, 20])
        #expect(layout.frames == ["a": [20, 0, 20, 20]])
    }

    // Recorded by MetalUI@ccaefad7: swiftui-frame-semantics.swift, run B8.
    @Test func `a frame aligns a smaller child`() {
        let layout = MeasuredLayout(offering: 300, 200) {
            Color.red.frame(width: 20, height: 20).probe("a").frame(
                width: 60, height: 40, alignment: .bottomTrailing
            ).fixedSize()
        }
        #expect(layout.size == [60, 40])
        #expect(layout.frames == ["a": [40, 20, 20, 20]])
    }

    // Recorded by MetalUI@ccaefad7: swiftui-frame-semantics.swift, run C control.
    @Test func `an ideal width does nothing under a real offer`() {
        let layout = MeasuredLayout(offering: 300, 200) {
            Color.red.frame(width: 20, height: 20).probe("a").frame(idealWidth: 80)
        }
        #expect(layout.size == [20, 20])
        #expect(layout.frames == ["a": [0, 0, 20, 20]])
    }

    // Recorded by MetalUI@ccaefad7: swiftui-frame-semantics.swift, run C5.
    @Test func `an offer above the maximum is cut to it`() {
        let layout = MeasuredLayout(offering: 300, 200) {
            Color.red.frame(width: 20, height: 20).probe("a").frame(
                minWidth: 40, idealWidth: 80, maxWidth: 120)
        }
        #expect(layout.size == [120, 20])
        #expect(layout.frames == ["a": [50, 0, 20, 20]])
    }

    // Recorded by MetalUI@ccaefad7: swiftui-frame-semantics.swift, run D1.
    @Test func `an offer between both bounds is taken`() {
        let layout = MeasuredLayout(offering: 60, 60) {
            Color.red.frame(width: 20, height: 20).probe("a").frame(minWidth: 40, maxWidth: 80)
        }
        #expect(layout.size == [60, 20])
        #expect(layout.frames == ["a": [20, 0, 20, 20]])
    }

    // Recorded by MetalUI@ccaefad7: swiftui-frame-semantics.swift, run D4.
    @Test func `a frame grows to a finite maximum`() {
        let layout = MeasuredLayout(offering: 100, 100) {
            Color.red.frame(width: 20, height: 20).probe("a").frame(maxWidth: 80)
        }
        #expect(layout.size == [80, 20])
        #expect(layout.frames == ["a": [30, 0, 20, 20]])
    }

    // Recorded by MetalUI@ccaefad7: swiftui-frame-semantics.swift, run D11.
    @Test func `an infinite maximum does nothing with no offer`() {
        let layout = MeasuredLayout(offering: 100, 100) {
            Color.red.frame(width: 20, height: 20).probe("a").frame(maxWidth: .infinity).fixedSize()
        }
        #expect(layout.size == [20, 20])
        #expect(layout.frames == ["a": [0, 0, 20, 20]])
    }

    // Recorded by MetalUI@ccaefad7: swiftui-frame-semantics.swift, run D7.
    @Test func `a minimum alone grows no further than itself`() {
        let layout = MeasuredLayout(offering: 100, 100) {
            Color.red.frame(width: 20, height: 20).probe("a").frame(minWidth: 40)
        }
        #expect(layout.size == [40, 20])
        #expect(layout.frames == ["a": [10, 0, 20, 20]])
    }

    // Recorded by MetalUI@ccaefad7: swiftui-frame-semantics.swift, run D15.
    @Test func `a minimum holds against a smaller offer`() {
        let layout = MeasuredLayout(offering: 100, 100) {
            Color.red.frame(width: 20, height: 20).probe("a").frame(minWidth: 400)
        }
        #expect(layout.size == [400, 20])
        #expect(layout.frames == ["a": [190, 0, 20, 20]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `with only a minimum a frame can be narrower than its child`() {
        let layout = MeasuredLayout(offering: 20, 10) {
            Color.red.frame(width: 30, height: 4).probe("a").frame(minWidth: 10)
        }
        #expect(layout.size == [20, 4])
        #expect(layout.frames == ["a": [-5, 0, 30, 4]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `with only a maximum a frame is as wide as an oversized child`() {
        let layout = MeasuredLayout(offering: 20, 10) {
            Color.red.frame(width: 30, height: 4).probe("a").frame(maxWidth: .infinity)
        }
        #expect(layout.size == [30, 4])
        #expect(layout.frames == ["a": [0, 0, 30, 4]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `bounds of zero and infinity give exactly the offer`() {
        let layout = MeasuredLayout(offering: 20, 10) {
            Color.red.frame(width: 30, height: 4).probe("a").frame(minWidth: 0, maxWidth: .infinity)
        }
        #expect(layout.size == [20, 4])
        #expect(layout.frames == ["a": [-5, 0, 30, 4]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `a flexible frame offers its final length when placing`() {
        let layout = MeasuredLayout(offering: 80, 24) {
            Color.blue.probe("a").frame(minWidth: 30).fixedSize()
        }
        #expect(layout.size == [30, 10])
        #expect(layout.frames == ["a": [0, 0, 30, 10]])
    }
}
