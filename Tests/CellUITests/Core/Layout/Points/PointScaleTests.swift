import TestSupport
import Testing

@MainActor struct PointScaleTests {
    private func size(of view: some View) -> CGSize? {
        TestScreen(width: 100, height: 35) { view.probe("view").iOSConventions() }.frame(of: "view")?.size
    }

    @Test(arguments: [(4, 1, 1), (5, 3, 1), (8, 3, 1), (10, 3, 3), (12, 3, 3), (20, 5, 3), (25, 7, 5)])
    func `a padding rounds to whole cells, and a half rounds down`(points: Int, width: Int, height: Int) {
        #expect(size(of: Text("a").padding(CGFloat(points))) == CGSize(width: width, height: height))
    }

    @Test func `a size above zero is at least a cell`() {
        #expect(size(of: Color.red.frame(width: 0.5, height: 1)) == CGSize(width: 1, height: 1))
        #expect(size(of: Color.red.frame(width: 0, height: 0)) == .zero)
    }

    @Test func `a circle is as tall as it looks wide`() {
        #expect(size(of: Circle().frame(width: 96)) == CGSize(width: 12, height: 6))
    }

    @Test func `an adaptive grid has the columns that it has on a screen of 800 points`() {
        let screen = TestScreen(width: 100, height: 2) {
            LazyVGrid(columns: [GridItem(.adaptive(minimum: 150))]) { ForEach(0..<7) { Text("\($0)") } }
                .pointScale(.iOS)
        }
        #expect(screen.lines.map { $0.filter(\.isNumber) } == ["01234", "56"])
    }

    @Test func `a stroke whose padding has vanished leaves the text readable`() {
        let screen = TestScreen(width: 12, height: 2) {
            Text("one two\nsix ten").padding(4).overlay(RoundedRectangle(cornerRadius: 12).stroke())
                .clipShape(.capsule).pointScale(.iOS)
        }
        #expect(screen.lines == ["  one two", "  six ten"])
    }

    @Test func `geometry, anchors and scroll positions are told in points`() {
        var (frame, scroll): (CGRect?, ScrollGeometry?) = (nil, nil)
        let screen = TestScreen(width: 10, height: 4) {
            ScrollView {
                Color.red.frame(height: 160).padding(.leading, 16)
                    .onGeometryChange(for: CGRect.self, of: { $0.frame(in: .global) }, action: { frame = $0 })
            }
            .onScrollGeometryChange(for: ScrollGeometry.self, of: { $0 }, action: { scroll = $1 })
            .pointScale(.iOS)
        }
        screen.press(.downArrow)
        #expect(frame == CGRect(x: 0, y: -16, width: 80, height: 160))
        #expect(scroll?.visibleRect == CGRect(x: 0, y: 16, width: 80, height: 64))
    }

    @Test func `a canvas draws in points`() {
        TestScreen(width: 6, height: 3) {
            Canvas { context, size in
                context.stroke(Path(CGRect(origin: .zero, size: size)), with: .foreground)
                context.draw(Text("hi"), at: CGPoint(x: 24, y: 24))
            }
            .pointScale(.iOS)
        }
        .expect(
            """
            ┌──────┐
            │┌────┐│
            ││ hi ││
            │└────┘│
            └──────┘
            """)
    }

    @Test func `cells can be restored inside a scale`() {
        let view = Text("a").padding(2).pointScale(.cells).padding(16)
        #expect(size(of: view) == CGSize(width: 9, height: 7))
    }

    @Test(arguments: [CGFloat.nan, .infinity, -.infinity, 0, -3, 1e300, 1e-300])
    func `no scale or length traps`(number: CGFloat) {
        for scale in [PointScale(width: number, height: number), .iOS] {
            let screen = TestScreen(width: 9, height: 3) {
                VStack(spacing: number) {
                    Circle().stroke(lineWidth: number).padding(number).frame(width: number).offset(y: number)
                    LazyVGrid(columns: [GridItem(.adaptive(minimum: number), spacing: number)]) { Text("a") }
                }
                .pointScale(scale).frame(width: 9, height: 3).overlay { Text("alive") }
            }
            #expect(screen.lines[1].contains("alive"))
        }
    }

    @Test func `the inspector gives a view's frame in cells and in points`() {
        let screen = TestScreen(width: 120, height: 24) {
            Color.red.frame(width: 32, height: 32).pointScale(.iOS)
        }
        screen.press(.function(12))
        #expect(screen.lines.contains { $0.contains("Frame    4×2 at 58, 11") })
        #expect(screen.lines.contains { $0.contains("Points   32×32 at 464, 176; a cell is 8×16") })
    }

    @Test func `the checker calls a layout in points, and reports in points`() {
        struct Fixed: Layout {
            func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
                CGSize(width: 320, height: 64)
            }

            func placeSubviews(
                in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
            ) {
                for subview in subviews { subview.place(at: .zero, proposal: .unspecified) }
            }
        }
        let findings = checkLayout(Fixed(), pointScale: .iOS)
        #expect(findings.map(\.kind) == [.ignoresBoundsOrigin, .hardCodedSize])
        #expect(findings.last?.proposal == ProposedViewSize(width: 320, height: 192))
        #expect(findings.last?.description.contains("answered 320") == true)
        #expect(checkLayout(HStackLayout(spacing: 20), pointScale: .iOS) == [])
    }
}
