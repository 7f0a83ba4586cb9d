import CellGrid

/// The lines of a box-drawing character, read from its Unicode name, such as
/// "BOX DRAWINGS DOWN LIGHT AND RIGHT HEAVY".
struct BoxDrawing {
    private typealias Weight = LineArms.Weight

    private let name: String

    /// The lines from the middle of the cell to its edges. Leading is left.
    private var arms: [Edge: Weight] = [:]

    init(name: String) {
        self.name = name
        let all = LineArms(name: name)
        for edge in Edge.allCases where all[edge] != .none { arms[edge] = all[edge] }
    }

    var figure: CellFigure {
        if name.contains("DIAGONAL") { return CellFigure(strokes: diagonals) }
        if name.contains("ARC") { return CellFigure(strokes: [arc]) }
        return CellFigure(rects: name.contains("DASH") ? dashes : Edge.allCases.flatMap(rects))
    }

    private var diagonals: [String] {
        let (width, height): (Int, Int) = (CellFigure.width, CellFigure.height)
        return (name.contains("UPPER RIGHT") ? [] : ["l\(width) \(height)"])
            + (name.contains("UPPER LEFT") ? [] : ["m\(width) 0l-\(width) \(height)"])
    }

    /// From the middle of a side, round a quarter circle, to the middle of the top or the bottom.
    private var arc: String {
        let radius: Double = Double(CellFigure.width) / 2
        let level: Double = Double(CellFigure.height / 2) + 0.5
        let (isRight, isDown): (Bool, Bool) = (arms[.trailing] != nil, arms[.bottom] != nil)
        let rest: Double = isDown ? Double(CellFigure.height) - level - radius : radius - level
        return
            "m\(isRight ? CellFigure.width : 0) \(level)a\(radius) \(radius) 0 0 \(isRight == isDown ? 0 : 1) "
            + "\(isRight ? -radius : radius) \(isDown ? radius : -radius)v\(rest)"
    }

    private var dashes: [GridRect] {
        let count: Int = name.contains("QUADRUPLE") ? 4 : name.contains("TRIPLE") ? 3 : 2
        let edge: Edge = arms[.top] == nil ? .leading : .top
        let (length, radius): (Int, Int) = (length(along: edge.axis), arms[edge]?.radius ?? 0)
        let gap: Int = max(length / count / 2, 1)
        return (0..<count).map {
            rect(
                along: edge.axis, $0 * length / count..<($0 + 1) * length / count - gap,
                across: -radius...radius)
        }
    }

    private func rects(ofArm edge: Edge) -> [GridRect] {
        guard let weight = arms[edge] else { return [] }
        let sides: [Weight?] = Edge.allCases.filter { $0.axis != edge.axis }.map { arms[$0] }
        guard weight == .double else {
            // A line that ends against a double one stops at the nearer rail.
            let endsAtRail: Bool = sides == [.double, .double] && arms.count == 3
            let overshoot: Int = endsAtRail ? -2 : sides.compactMap { $0?.radius }.max() ?? 0
            return [arm(edge, overshoot: overshoot, across: -weight.radius...weight.radius)]
        }
        // Each rail turns an inner corner into a double line on its own side, or an outer one on the other.
        return zip([-2, 2], sides).map { offset, side in
            arm(
                edge, overshoot: side == .double ? -2 : sides.contains(.double) ? 2 : 0,
                across: offset...offset)
        }
    }

    /// A line from an edge to the middle pixel and `overshoot` beyond it.
    private func arm(_ edge: Edge, overshoot: Int, across: ClosedRange<Int>) -> GridRect {
        let length: Int = length(along: edge.axis)
        let span: Range<Int> = edge.isStart ? 0..<length / 2 + overshoot + 1 : length / 2 - overshoot..<length
        return rect(along: edge.axis, span, across: across)
    }

    /// - Parameter across: Pixels from the middle one.
    private func rect(along axis: Axis, _ span: Range<Int>, across: ClosedRange<Int>) -> GridRect {
        let start: Int = length(along: axis.other) / 2 + across.lowerBound
        return axis == .horizontal
            ? GridRect(x: span.lowerBound, y: start, width: span.count, height: across.count)
            : GridRect(x: start, y: span.lowerBound, width: across.count, height: span.count)
    }

    private func length(along axis: Axis) -> Int {
        axis == .horizontal ? CellFigure.width : CellFigure.height
    }
}

extension LineArms.Weight {
    /// The pixels that the line covers on each side of its middle one.
    fileprivate var radius: Int { self == .double ? 2 : self == .heavy ? 1 : 0 }
}
