extension Path {
    /// Adds an arc of a circle, joined to the current point by a line.
    ///
    /// As in SwiftUI, `clockwise` is meant for a y axis that points up, so `false` is clockwise on the screen.
    public mutating func addArc(
        center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool,
        transform: CGAffineTransform = .identity
    ) {
        let direction: Double = clockwise ? -1 : 1
        var sweep: Double = (endAngle.radians - startAngle.radians) * direction
        if sweep < 0 { sweep = sweep.truncatingRemainder(dividingBy: 2 * .pi) + 2 * .pi }
        addRelativeArc(
            center: center, radius: radius, startAngle: startAngle, delta: .radians(sweep * direction),
            transform: transform)
    }

    /// Adds an arc that turns by `delta`, at most a whole turn, joined to the current point by a line.
    public mutating func addRelativeArc(
        center: CGPoint, radius: CGFloat, startAngle: Angle, delta: Angle,
        transform: CGAffineTransform = .identity
    ) {
        guard !delta.radians.isNaN else { return }
        let sweep: CGFloat = max(-2 * .pi, min(delta.radians, 2 * .pi))
        let count: Int = max(1, Int((abs(sweep) / (.pi / 2) - 1e-9).rounded(.up)))
        let step: CGFloat = sweep / CGFloat(count)
        // How far along its tangents a cubic curve's controls lie when it stands in for an arc.
        let handle: CGFloat = 4 / 3 * tan(step / 4)
        let fromUnitCircle: CGAffineTransform = transform.translatedBy(x: center.x, y: center.y)
            .scaledBy(x: radius, y: radius).rotated(by: startAngle.radians)

        func point(_ index: Int, alongTangent offset: CGFloat = 0) -> CGPoint {
            CGPoint(x: 1, y: offset).applying(fromUnitCircle.rotated(by: step * CGFloat(index)))
        }
        addLine(to: point(0))
        for index in 0..<count {
            addCurve(
                to: point(index + 1), control1: point(index, alongTangent: handle),
                control2: point(index + 1, alongTangent: -handle))
        }
    }

    /// Adds the arc that rounds the corner at `tangent1End`, between the current point and `tangent2End`.
    public mutating func addArc(
        tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
    ) {
        let corner: CGPoint = tangent1End
        let start: CGPoint = currentPoint?.applying(transform.inverted()) ?? corner
        let back: CGFloat = atan2(start.y - corner.y, start.x - corner.x)
        let onward: CGFloat = atan2(tangent2End.y - corner.y, tangent2End.x - corner.x)
        let opening: CGFloat = (onward - back).remainder(dividingBy: 2 * .pi)
        guard start != corner, tangent2End != corner, abs(sin(opening)) > 1e-9 else {
            return addLine(to: corner.applying(transform))
        }
        let reach: CGFloat = radius / abs(sin(opening / 2))
        let side: CGFloat = opening > 0 ? 1 : -1
        let bisector: CGFloat = back + opening / 2
        addRelativeArc(
            center: CGPoint(x: corner.x + reach * cos(bisector), y: corner.y + reach * sin(bisector)),
            radius: radius, startAngle: .radians(back - side * .pi / 2),
            delta: .radians(opening - side * .pi), transform: transform)
    }
}
