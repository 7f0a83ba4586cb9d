import TestSupport
import Testing

@MainActor struct SizingRuleTests {
    @Test func `equally flexible children are served in source order`() {
        let half = ScriptedLayout(size: { proposal, _ in CGSize(width: (proposal.width ?? 0) / 2, height: 1) }
        )
        let layout = MeasuredLayout(offering: 32, 1) {
            HStack(spacing: 0) {
                half {}.probe("a")
                half {}.probe("b")
            }
        }
        #expect(layout.frames == ["a": [0, 0, 8, 1], "b": [8, 0, 12, 1]])
    }

    @Test func `a stack that places at its own breadth still reports its first size`() {
        let layout = MeasuredLayout(offering: 40, 40) {
            HStack(spacing: 0) {
                block(2, 12).probe("a")
                Color.red.aspectRatio(1, contentMode: .fit).probe("b")
            }
            .fixedSize()
        }
        #expect(layout.size == [12, 12])
        #expect(layout.frames["b"] == [2, 0, 12, 12])
    }

    @Test func `guides can enlarge a ZStack`() {
        let layout = MeasuredLayout(offering: 40, 10) {
            ZStack(alignment: .topLeading) {
                block(4, 2).probe("a")
                block(4, 2).probe("b").alignmentGuide(.leading) { _ in 3 }
            }
        }
        #expect(layout.size == [7, 2])
        #expect(layout.frames == ["a": [3, 0, 4, 2], "b": [0, 0, 4, 2]])
    }

    @Test func `a ZStack offers its own size when placing, and puts the new union at its origin`() {
        let half = ScriptedLayout(size: { proposal, _ in CGSize(width: (proposal.width ?? 0) / 2, height: 2) }
        )
        let layout = MeasuredLayout(offering: 40, 10) {
            ZStack {
                half { Color.red }.probe("a")
                block(4, 2).probe("b")
            }
        }
        #expect(layout.size == [20, 2])
        #expect(layout.frames == ["a": [0, 0, 10, 2], "b": [3, 0, 4, 2]])
    }

    @Test func `a negative fixed length is zero, and an infinite or NaN one is unset`() {
        #expect(answer(of: block(4, 2).frame(width: -3), to: 9, 9) == [0, 2])
        #expect(answer(of: block(4, 2).frame(width: .infinity, height: .nan), to: 9, 9) == [4, 2])
    }

    @Test(
        arguments: [
            (nil, nil, [6, 6, 6, 6]), (2, nil, [6, 4, 6, 6]), (nil, 12, [6, 6, 9, 12]),
            (2, 12, [6, 4, 9, 12]),
            (nil, .infinity, [6, 6, 9, .infinity]),
        ] as [(CGFloat?, CGFloat?, [CGFloat])])
    func `a flexible frame answers by its bounds`(minimum: CGFloat?, maximum: CGFloat?, widths: [CGFloat]) {
        let view = block(6, 1).frame(minWidth: minimum, maxWidth: maximum)
        #expect([nil, 4, 9, .infinity].map { answer(of: view, to: $0, nil)?[0] } == widths)
    }

    @Test func `with no offer the ideal length is proposed and answered`() {
        #expect(answer(of: Text("one two").frame(idealWidth: 4), to: nil, nil) == [4, 2])
    }

    @Test func `contradictory bounds are raised into order`() {
        let view = block(1, 1).frame(minWidth: 8, idealWidth: 5, maxWidth: 3)
        #expect([nil, 0, .infinity].map { answer(of: view, to: $0, nil)?[0] } == [8, 8, 8])
        #expect(answer(of: block(1, 1).frame(idealWidth: 5, maxWidth: 3), to: .infinity, nil) == [5, 1])
    }

    @Test func `a flexible frame keeps a nil offer only strictly between its bounds`() {
        func placementOffer(minimum: CGFloat) -> CGFloat?? {
            var offer: CGFloat??
            let child = ScriptedLayout(
                size: { _, _ in CGSize(width: 6, height: 1) },
                place: { _, proposal, _ in offer = proposal.width })
            _ = TestScreen(width: 20, height: 1) {
                child {}.frame(minWidth: minimum, maxWidth: 9).fixedSize()
            }
            return offer
        }
        #expect(placementOffer(minimum: 5) == .some(nil))
        #expect(placementOffer(minimum: 6) == 6)
    }

    @Test func `negative padding never makes a negative size`() {
        #expect(answer(of: block(4, 2).padding(-3), to: nil, nil) == [0, 0])
    }

    @Test func `fill covers the offer, infinity is a length, and the child's answer stands`() {
        #expect(answer(of: Color.red.aspectRatio(2, contentMode: .fill), to: 10, 8) == [16, 8])
        #expect(answer(of: Color.red.aspectRatio(2, contentMode: .fit), to: .infinity, 8) == [16, 8])
        #expect(answer(of: Color.red.aspectRatio(2, contentMode: .fill), to: nil, 8) == [16, 8])
        #expect(answer(of: block(3, 3).aspectRatio(2, contentMode: .fit), to: 10, 8) == [3, 3])
    }

    @Test func `position offers its child its own size`() {
        let layout = MeasuredLayout(offering: 10, 4) { Color.red.probe("a").position(x: 0, y: 0) }
        #expect(layout.frames == ["a": [-5, -2, 10, 4]])
    }

    @Test func `a greedy inset leaves the main view its minimum`() {
        let layout = MeasuredLayout(offering: 20, 4) {
            Color.red.frame(minWidth: 5).probe("a").safeAreaInset(edge: .leading, spacing: 1) {
                Color.blue.probe("b")
            }
        }
        #expect(layout.frames == ["a": [15, 0, 5, 4], "b": [0, 0, 14, 4]])
    }

    @Test func `a GeometryReader offers every child its size at the top leading corner`() {
        let layout = MeasuredLayout(offering: 20, 4) {
            GeometryReader { _ in
                Color.red.probe("a")
                block(2, 1).probe("b")
            }
        }
        #expect(layout.frames == ["a": [0, 0, 20, 4], "b": [0, 0, 2, 1]])
    }

    @Test func `ViewThatFits takes its first child with no offer, and passes the untested axis on`() {
        let view = ViewThatFits(in: .vertical) {
            Text("one two")
            block(1, 1)
        }
        #expect(answer(of: view, to: 3, nil) == [3, 2])
        #expect(answer(of: view, to: 3, 1) == [1, 1])
        #expect(answer(of: view, to: 7, 1) == [7, 1])
    }

    @Test func `text answers by whole lines and its widest one`() {
        let text = Text("one three\nfive")
        #expect(answer(of: text, to: nil, nil) == [9, 2])
        #expect(answer(of: text, to: .infinity, .infinity) == [9, 2])
        #expect(answer(of: text, to: 0, 0) == [1, 1])
        #expect(answer(of: text, to: 7, nil) == [5, 3])
        #expect(answer(of: text, to: 20, 0)?[1] == 1)
        #expect(answer(of: Text("abcdefg"), to: 3, nil) == [3, 3])
        #expect(answer(of: Text(""), to: 5, 5) == [0, 1])
    }

    @Test func `the innermost line limit wins, zero is one, and reserved lines always count`() {
        let text = Text("a\nb\nc")
        #expect(answer(of: VStack { text.lineLimit(2) }.lineLimit(1), to: nil, nil)?[1] == 2)
        #expect(answer(of: text.lineLimit(0), to: nil, nil)?[1] == 1)
        #expect(answer(of: text.lineLimit(4...6), to: nil, nil)?[1] == 4)
        #expect(answer(of: text.lineLimit(5, reservesSpace: true), to: 9, 2)?[1] == 5)
    }
}
