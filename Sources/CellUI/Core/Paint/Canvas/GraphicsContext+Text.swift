import CellGrid

extension GraphicsContext {
    /// Text that is ready to be measured and drawn.
    public struct ResolvedText {
        fileprivate let shaped: ShapedText
        fileprivate let scale: PointScale

        /// The colour of the parts that have none of their own.
        public var shading: Shading = .foreground

        /// The room that the text takes when it is wrapped to fit `size`.
        public func measure(in size: CGSize) -> CGSize { scale.points(CGSize(lines(in: scale.cells(size)))) }

        fileprivate func lines(in size: CGSize) -> [TextLine] {
            var layout = TextLayout(width: max(size.width.wholeCells, shaped.widestCharacter))
            return layout.lines(of: shaped, limit: max(size.height.wholeCells, 1), truncation: .tail)
        }
    }

    /// Prepares text, so that it can be measured, or drawn many times.
    public func resolve(_ text: Text) -> ResolvedText {
        ResolvedText(shaped: ShapedText(text), scale: environment.pointScale)
    }

    /// Draws text with its anchor on a point.
    public func draw(_ text: Text, at point: CGPoint, anchor: UnitPoint = .center) {
        draw(resolve(text), at: point, anchor: anchor)
    }

    /// Draws text with its anchor on a point.
    public func draw(_ text: ResolvedText, at point: CGPoint, anchor: UnitPoint = .center) {
        let point: CGPoint = point.applying(cellTransform)
        draw(text, in: .unbounded) {
            CGPoint(x: point.x - anchor.x * $0.width, y: point.y - anchor.y * $0.height)
        }
    }

    /// Draws text wrapped to fit a rectangle, from its top left.
    public func draw(_ text: Text, in rect: CGRect) {
        draw(resolve(text), in: rect)
    }

    /// Draws text wrapped to fit a rectangle, from its top left.
    public func draw(_ text: ResolvedText, in rect: CGRect) {
        let rect: CGRect = rect.applying(cellTransform)
        draw(text, in: rect.size) { _ in rect.origin }
    }

    /// Draws an image's character with its anchor on a point.
    public func draw(_ image: Image, at point: CGPoint, anchor: UnitPoint = .center) {
        draw(Text(image), at: point, anchor: anchor)
    }

    /// Draws text wrapped to fit `room`, at the origin that the closure gives for its size.
    func draw(_ text: ResolvedText, in room: CGSize, origin: (CGSize) -> CGPoint) {
        let lines: [TextLine] = text.lines(in: room)
        let corner: CGPoint = origin(CGSize(lines))
        guard !corner.x.isNaN, !corner.y.isNaN else { return }
        for (row, line) in lines.enumerated() {
            var next = GridPoint(x: corner.x.snappedCell, y: corner.y.snappedCell + row)
            text.shaped.forEachSpan(of: line) { glyphs, style in
                let style: TextStyle = style ?? TextStyle()
                let pen = Pen(
                    ink: resolved(style.ink ?? text.shading.ink(cellTransform)), frame: .empty,
                    attributes: style.attributes(over: environment.textStyle),
                    highlight: style.highlight.map(resolved))
                for glyph in glyphs {
                    record { [next] in $0.put(glyph, at: next, pen: pen) }
                    next.x += glyph.width
                }
            }
        }
    }
}

extension CGSize {
    static var unbounded: CGSize { CGSize(width: CGFloat.maxLength, height: .maxLength) }

    fileprivate init(_ lines: [TextLine]) {
        self.init(width: lines.map(\.width).max() ?? 0, height: lines.count)
    }
}
