import CellGrid

extension View {
    /// Draws a line around this view. Unlike SwiftUI's, it takes a cell on each side and clips the view.
    ///
    ///     ┌─ Title ─┐
    ///     │some text│
    ///     └─────────┘
    ///
    /// - Parameters:
    ///   - content: The line's colour.
    ///   - width: 0 hides the line but keeps its room, and 2 or more makes the default line heavy.
    ///   - style: The characters to draw with.
    ///   - title: Text for the top line. It is cut to fit, and never widens the view.
    public func border(
        _ content: some ShapeStyle, width: CGFloat = 1, style: BorderStyle? = nil, title: String? = nil
    ) -> some View {
        wrapped(
            in: BorderNode.self,
            BorderNode.Configuration(
                ink: content._ink.faded(by: width > 0 ? 1 : 0),
                style: style ?? (width >= 2 ? .heavy : .single),
                title: title))
    }

    /// Draws a line around this view in the foreground style, taking a cell on each side.
    public func border(style: BorderStyle = .single, title: String? = nil) -> some View {
        border(.foreground, style: style, title: title)
    }

    /// Draws a line along some sides of this view, taking a cell on each of those. Lines that meet make a corner.
    ///
    ///     Text("A quotation").padding(.leading).border(.secondary, edges: .leading)
    public func border(
        _ content: some ShapeStyle = .foreground, edges: Edge.Set, style: BorderStyle = .single
    ) -> some View {
        wrapped(in: BorderNode.self, BorderNode.Configuration(ink: content._ink, style: style, edges: edges))
    }

    /// Draws a line around this view, with a view at the start of the top line and one at the end of the bottom line.
    ///
    ///     ╭─ Build ✓ ──────╮
    ///     │some text       │
    ///     ╰─────── 3 of 9 ─╯
    ///
    /// Each is one row tall, is cut to fit, and never widens the view. They can hold controls.
    public func border(
        _ content: some ShapeStyle = .foreground, style: BorderStyle = .single,
        @ViewBuilder title: () -> some View,
        @ViewBuilder footer: () -> some View = { EmptyView() }
    ) -> some View {
        border(content, style: style)
            .overlay(alignment: .topLeading) { BorderCaption(content: title()) }
            .overlay(alignment: .bottomTrailing) { BorderCaption(content: footer()) }
    }
}

final class BorderNode: InsetNode, ModifierNode, SurfaceNode {
    struct Configuration: Equatable {
        var ink: Ink = .foreground
        var style: BorderStyle = .single
        var title: String?
        var edges: Edge.Set = .all
    }

    private var border: Configuration = Configuration()
    private var ink: AnimatedInk = AnimatedInk()
    private var title: ShapedText = ShapedText()

    func configure(_ newBorder: Configuration) {
        insets = EdgeInsets(newBorder.edges, 1)
        guard newBorder != border else { return }
        border = newBorder
        _ = ink.set(newBorder.ink, in: self)
        title.update(to: newBorder.title ?? "")
        setNeedsPaint()
    }

    override func advanceAnimation(to time: TimeInterval) -> Bool {
        setNeedsPaint()
        return ink.advance(to: time)
    }

    override var childClip: GridRect? { box.insetBy(dx: 1, dy: 1) }

    var isClosed: Bool { border.edges == .all }

    /// The whole box, of which the sides that are not drawn lie just outside the frame.
    private var box: GridRect {
        guard !isClosed else { return cellFrame }
        func overhang(_ edge: Edge.Set) -> Int { border.edges.contains(edge) ? 0 : 1 }
        let left: Int = overhang(layoutDirection == .leftToRight ? .leading : .trailing)
        return GridRect(
            x: cellFrame.minX - left, y: cellFrame.minY - overhang(.top),
            width: cellFrame.width + overhang(.leading) + overhang(.trailing),
            height: cellFrame.height + overhang(.top) + overhang(.bottom))
    }

    override func isSolid(at point: GridPoint) -> Bool { childClip?.contains(point) == false }

    override func environmentDidChange() {
        super.environmentDidChange()
        setNeedsPaint()
    }

    override func paint(_ painter: Painter) {
        border.style.drawBox(box, with: painter.clipped(to: cellFrame), pen: Pen(ink.value, for: self))
        paintTitle(painter)
    }

    private func paintTitle(_ painter: Painter) {
        // A corner, a piece of line and a space on each side. A tight fit gives up the pieces of line.
        let margin: Int = cellFrame.width - title.width >= 6 ? 3 : 2
        let room: Int = cellFrame.width - 2 * margin
        guard title.width > 0, room >= title.widestCharacter, painter.clip.rows.contains(cellFrame.minY)
        else { return }
        var layout = TextLayout(width: room)
        let line: TextLine = layout.lines(of: title, limit: 1, truncation: .tail)[0]
        var glyphs: [Glyph] = [.space]
        title.forEachSpan(of: line) { span, _ in glyphs += span }
        glyphs.append(.space)
        let x: Int =
            layoutDirection == .leftToRight ? cellFrame.minX + margin : cellFrame.maxX - margin - line.width
        // A faint line would make its title hard to read.
        var pen: Pen = Pen(ink.value, for: self)
        pen.ink.opacity = 1
        painter.draw(glyphs[...], at: GridPoint(x: x - 1, y: cellFrame.minY), pen: pen)
    }
}
