import CellGrid

/// Where a `Canvas` draws. Coordinates count points from its top left.
///
/// A copy draws on the same canvas, with an opacity and a transform of its own.
public struct GraphicsContext {
    /// What has been drawn, in order.
    final class Recording {
        var steps: [(PathPainter) -> Void] = []
    }

    let recording: Recording = Recording()

    /// The canvas's environment.
    public let environment: EnvironmentValues

    let symbols: [LayoutNode]
    var filters: [ColorFilter] = []

    /// The paths, in cells, outside which nothing more is drawn.
    var clips: [(path: Path, style: FillStyle, isInverse: Bool)] = []

    /// The opacity of what is drawn next.
    public var opacity: Double = 1

    /// The transform of what is drawn next. It moves text, but neither turns nor scales it.
    public var transform: CGAffineTransform = .identity

    /// Moves what is drawn next.
    public mutating func translateBy(x: CGFloat, y: CGFloat) {
        transform = transform.translatedBy(x: x, y: y)
    }

    /// Scales what is drawn next.
    public mutating func scaleBy(x: CGFloat, y: CGFloat) {
        transform = transform.scaledBy(x: x, y: y)
    }

    /// Turns what is drawn next.
    public mutating func rotate(by angle: Angle) {
        transform = transform.rotated(by: angle.radians)
    }

    /// Applies a transform to what is drawn next, before the current one.
    public mutating func concatenate(_ matrix: CGAffineTransform) {
        transform = matrix.concatenating(transform)
    }

    /// Draws with a copy of this context, so that changes to it end with the closure.
    public func drawLayer(content: (inout GraphicsContext) throws -> Void) rethrows {
        var layer: GraphicsContext = self
        try content(&layer)
    }

    /// Fills a path, in quarters of a cell.
    public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle()) {
        let (path, ink): (Path, Ink) = (inCells(path), resolved(shading.ink(cellTransform)))
        record { $0.fill(path, style: style, pen: Pen(ink: ink, frame: $0.frame)) }
    }

    /// Draws a line along a path: in box characters if it has no slope or curve, and otherwise in Braille.
    public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {
        let (path, ink): (Path, Ink) = (inCells(path), resolved(shading.ink(cellTransform)))
        record { $0.stroke(path, style: style, pen: Pen(ink: ink, frame: $0.frame)) }
    }

    /// Draws a line along a path: in box characters if it has no slope or curve, and otherwise in Braille.
    public func stroke(_ path: Path, with shading: Shading, lineWidth: CGFloat = 1) {
        stroke(path, with: shading, style: StrokeStyle(lineWidth: lineWidth))
    }

    /// Puts one character in a cell, or in two if it is wide. With no background, the cell keeps its own.
    /// `x` and `y` count cells under any scale.
    public func drawCell(
        _ character: Character, x: Int, y: Int, foreground: Shading = .foreground, background: Shading? = nil
    ) {
        let style = TextStyle(
            ink: foreground.ink(cellTransform), highlight: background?.ink(cellTransform))
        let cell: CGPoint = environment.pointScale.points(CGPoint(x: CGFloat(x) + 0.5, y: CGFloat(y) + 0.5))
            .applying(cellTransform)
        draw(resolve(Text(verbatim: String(character)).with(style)), in: .unbounded) { _ in
            CGPoint(x: cell.x.rounded(.down), y: cell.y.rounded(.down))
        }
    }

    /// The transform from what is drawn next to the canvas's cells.
    var cellTransform: CGAffineTransform { transform.concatenating(environment.pointScale.toCells) }

    func inCells(_ path: Path) -> Path { environment.pointScale.cells(path.applying(transform)) }

    func resolved(_ ink: Ink) -> Ink { ink.resolved(in: environment).faded(by: opacity) }
}

extension GraphicsContext {
    /// What a path or a cell is painted with.
    public struct Shading: Sendable {
        /// Makes the ink, given the transform that the shading's points go through.
        let ink: @Sendable (CGAffineTransform) -> Ink

        /// The canvas's foreground style.
        public static var foreground: Shading { style(.foreground) }

        /// One colour.
        public static func color(_ color: Color) -> Shading { style(color) }

        /// A style. A gradient spreads over the whole canvas.
        public static func style(_ style: some ShapeStyle) -> Shading {
            let ink: Ink = style._ink
            return Shading { _ in ink }
        }

        /// A gradient along a line.
        public static func linearGradient(_ gradient: Gradient, startPoint: CGPoint, endPoint: CGPoint)
            -> Shading
        {
            Shading { transform in
                gradient.ink {
                    $0.fraction(from: startPoint.applying(transform), to: endPoint.applying(transform))
                }
            }
        }

        /// A gradient around a point, starting at `angle`.
        public static func conicGradient(_ gradient: Gradient, center: CGPoint, angle: Angle = .zero)
            -> Shading
        {
            Shading { transform in
                gradient.ink { cell in
                    let offset: CGVector = cell.offset(from: center.applying(transform))
                    let turns: CGFloat = (atan2(offset.dy, offset.dx) - angle.radians) / (2 * .pi)
                    return turns - turns.rounded(.down)
                }
            }
        }

        /// A gradient between two circles that look round. With no `pointScale` the radii count columns.
        public static func radialGradient(
            _ gradient: Gradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat
        ) -> Shading {
            Shading { transform in
                gradient.ink {
                    $0.fraction(around: center.applying(transform), from: startRadius, to: endRadius)
                }
            }
        }
    }
}
