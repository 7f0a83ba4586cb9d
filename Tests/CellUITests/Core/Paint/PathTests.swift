import CellUI
import Testing

struct PathTests {
    func isNear(_ rect: CGRect, _ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> Bool {
        [rect.minX - x, rect.minY - y, rect.width - width, rect.height - height].allSatisfy { abs($0) < 0.05 }
    }

    @Test func `a description lists every element`() {
        let path = Path {
            $0.move(to: CGPoint(x: -0.0, y: 0))
            $0.addLine(to: CGPoint(x: 4, y: 2.5))
            $0.addQuadCurve(to: CGPoint(x: 1, y: 2), control: CGPoint(x: 3, y: 4))
            $0.addCurve(to: CGPoint(x: 5, y: 6), control1: CGPoint(x: 1, y: 2), control2: CGPoint(x: 3, y: 4))
            $0.closeSubpath()
        }
        #expect(path.description == "0 0 m 4 2.5 l 3 4 1 2 q 1 2 3 4 5 6 c h")
    }

    @Test func `an arc that is not clockwise runs clockwise on the screen`() {
        func arc(clockwise: Bool) -> CGRect {
            Path {
                $0.addArc(
                    center: .zero, radius: 10, startAngle: .zero, endAngle: .degrees(90), clockwise: clockwise
                )
            }.boundingRect
        }
        #expect(isNear(arc(clockwise: false), 0, 0, 10, 10))
        #expect(isNear(arc(clockwise: true), -10, -10, 20, 20))
    }

    @Test(arguments: [false, true]) func `an arc from 0 to 360 degrees is a whole circle`(clockwise: Bool) {
        let path = Path {
            $0.addArc(
                center: .zero, radius: 10, startAngle: .zero, endAngle: .degrees(360), clockwise: clockwise)
        }
        #expect(isNear(path.boundingRect, -10, -10, 20, 20))
    }

    @Test(arguments: [1.0, -1]) func `a tangent arc ends where it meets the second line`(side: Double) throws
    {
        var path = Path()
        path.move(to: .zero)
        path.addArc(tangent1End: CGPoint(x: 10, y: 0), tangent2End: CGPoint(x: 10, y: 10 * side), radius: 3)
        #expect(isNear(CGRect(origin: try #require(path.currentPoint), size: .zero), 10, 3 * side, 0, 0))
    }

    @Test func `trimming measures along the outline`() {
        let square = Path(CGRect(x: 0, y: 0, width: 4, height: 4))
        #expect(isNear(square.trimmedPath(from: 0.125, to: 0.375).boundingRect, 2, 0, 2, 2))
        #expect(square.trimmedPath(from: 0.5, to: 0.5).isEmpty)
    }

    @Test func `an ellipse contains its middle and not its frame's corner`() {
        let ellipse = Path(ellipseIn: CGRect(x: 0, y: 0, width: 10, height: 6))
        #expect(ellipse.contains(CGPoint(x: 5, y: 3)))
        #expect(!ellipse.contains(CGPoint(x: 0.5, y: 0.5)))
    }

    @Test func `an empty path has null bounds and no current point`() {
        #expect(Path().boundingRect.isNull)
        #expect(Path { $0.closeSubpath() }.currentPoint == nil)
    }
}
