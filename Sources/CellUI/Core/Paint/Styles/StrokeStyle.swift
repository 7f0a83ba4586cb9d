/// How an outline is drawn.
public struct StrokeStyle: Equatable, Sendable {
    /// The thickness of curves and slopes in Braille dots, up to 16. Square-cornered boxes are heavy from 2.
    public var lineWidth: CGFloat
    /// The shape of the ends, which is finer than a cell can show.
    public var lineCap: CGLineCap
    /// The shape of the corners: `.round` gives box lines round ones.
    public var lineJoin: CGLineJoin
    /// The limit on pointed corners, which is finer than a cell can show.
    public var miterLimit: CGFloat
    /// The lengths of dashes and gaps in turn, in columns. Box lines have one kind of dash for any pattern.
    public var dash: [CGFloat]
    /// How far into the pattern the line starts.
    public var dashPhase: CGFloat

    /// Creates a stroke style, by default a thin solid line.
    public init(
        lineWidth: CGFloat = 1, lineCap: CGLineCap = .butt, lineJoin: CGLineJoin = .miter,
        miterLimit: CGFloat = 10, dash: [CGFloat] = [], dashPhase: CGFloat = 0
    ) {
        self.lineWidth = lineWidth
        self.lineCap = lineCap
        self.lineJoin = lineJoin
        self.miterLimit = miterLimit
        self.dash = dash
        self.dashPhase = dashPhase
    }

    var isDashed: Bool { dash.contains { $0 > 0 } }

    /// Whether the point at a distance along the line is in a dash.
    func isInked(at distance: CGFloat) -> Bool {
        guard isDashed else { return true }
        // A pattern of odd length swaps dashes and gaps each time round.
        let period: CGFloat = 2 * dash.reduce(0, +)
        var rest: CGFloat = (distance + dashPhase).truncatingRemainder(dividingBy: period)
        if rest < 0 { rest += period }
        for index in 0..<2 * dash.count {
            rest -= dash[index % dash.count]
            if rest < 0 { return index.isMultiple(of: 2) }
        }
        return true
    }
}
