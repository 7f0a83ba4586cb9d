import TestSupport
import Testing

@MainActor struct GuideParityTests {
    // Derived from the layout rules, not recorded.
    @Test func `a shifted guide widens the stack`() {
        let layout = MeasuredLayout(offering: 80, 24) {
            VStack(alignment: .leading, spacing: 0) {
                Color.red.frame(width: 10, height: 2).probe("a")
                Color.red.frame(width: 10, height: 2).probe("b").alignmentGuide(.leading) { _ in 4 }
            }
        }
        #expect(layout.size == [14, 4])
        #expect(layout.frames == ["a": [4, 0, 10, 2], "b": [0, 2, 10, 2]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `a stack reads only the guide of its alignment`() {
        let layout = MeasuredLayout(offering: 80, 24) {
            VStack(alignment: .leading, spacing: 0) {
                Color.red.frame(width: 10, height: 2).probe("a")
                Color.red.frame(width: 6, height: 2).probe("b").alignmentGuide(.trailing) { _ in 0 }
            }
        }
        #expect(layout.size == [10, 4])
        #expect(layout.frames == ["a": [0, 0, 10, 2], "b": [0, 2, 6, 2]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `a frame aligns by its child's explicit guide`() {
        let layout = MeasuredLayout(offering: 80, 24) {
            Color.red.frame(width: 6, height: 2).probe("a").alignmentGuide(.leading) { _ in -3 }.frame(
                width: 20, height: 2, alignment: .leading)
        }
        #expect(layout.size == [20, 2])
        #expect(layout.frames == ["a": [3, 0, 6, 2]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `an explicit edge guide ends at its stack`() {
        let layout = MeasuredLayout(offering: 80, 24) {
            VStack(alignment: .leading, spacing: 0) {
                Color.red.frame(width: 10, height: 2).probe("a")
                HStack(spacing: 0) {
                    Color.red.frame(width: 4, height: 2).probe("b")
                    Color.red.frame(width: 4, height: 2).probe("c").alignmentGuide(.leading) { _ in 0 }
                }
            }
        }
        #expect(layout.size == [10, 4])
        #expect(layout.frames == ["a": [0, 0, 10, 2], "b": [0, 2, 4, 2], "c": [4, 2, 4, 2]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `a view with no text has its baseline at the bottom`() {
        let layout = MeasuredLayout(offering: 80, 24) {
            HStack(alignment: .firstTextBaseline, spacing: 0) {
                Color.red.frame(width: 4, height: 6).probe("a").alignmentGuide(.firstTextBaseline) { _ in 1 }
                Color.red.frame(width: 4, height: 3).probe("b")
            }
        }
        #expect(layout.size == [8, 8])
        #expect(layout.frames == ["a": [0, 2, 4, 6], "b": [4, 0, 4, 3]])
    }

    // Derived from the layout rules, not recorded.
    @Test func `a stack's first baseline is its highest`() {
        let layout = MeasuredLayout(offering: 80, 24) {
            HStack(alignment: .firstTextBaseline, spacing: 0) {
                VStack(spacing: 0) {
                    Color.red.frame(width: 4, height: 3).probe("a").alignmentGuide(.firstTextBaseline) { _ in
                        1
                    }
                    Color.red.frame(width: 4, height: 3).probe("b").alignmentGuide(.firstTextBaseline) { _ in
                        1
                    }
                }
                Color.red.frame(width: 4, height: 2).probe("c")
            }
        }
        #expect(layout.size == [8, 7])
        #expect(layout.frames == ["a": [0, 1, 4, 3], "b": [0, 4, 4, 3], "c": [4, 0, 4, 2]])
    }
}
