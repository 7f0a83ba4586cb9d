import CellGrid

/// Measures and paints a `Text`.
///
/// Most texts are short labels in ASCII that fit. Those are painted straight from their strings, and have no block.
final class TextNode: LayoutNode {
    /// The width of a text that has no hard break.
    @exclusivity(unchecked) private var lineWidth: Int? = 0

    /// Whether it has no space and no wide character, and so wraps as any other word of its width does.
    @exclusivity(unchecked) private var isWord: Bool = true
    @exclusivity(unchecked) private var isBlank: Bool = false
    @exclusivity(unchecked) private var knownBlock: TextBlock?
    @exclusivity(unchecked) private(set) var text: Text = Text(verbatim: "")
    @exclusivity(unchecked) private var format: TextFormat

    override init(parent: Node) {
        format = parent.scope.textFormat
        super.init(parent: parent)
        countsWholeCells = true
    }

    func update(to newText: Text) {
        let isSameString: Bool = newText.storage == text.storage
        guard !isSameString || newText.style != text.style else { return }
        text = newText
        setNeedsPaint()
        guard !isSameString else { return }
        let (oldWidth, wasWord): (Int?, Bool) = (lineWidth, isWord)
        reshape()
        // A ticking number moves nothing. With no block, the text has never been offered too little.
        if oldWidth != lineWidth || !(knownBlock == nil || wasWord && isWord) { invalidateLayout() }
    }

    private func reshape() {
        if knownBlock == nil, format.textCase == nil, case .string(let string) = text.storage,
            let label = ASCIILabel(string)
        {
            (lineWidth, isWord) = (label.width, !label.hasSpace)
            return
        }
        knownBlock?.shape(text.storage, in: format)
        let shaped: ShapedText = block.shaped
        lineWidth = shaped.paragraphCount == 1 ? shaped.width : nil
        isWord = lineWidth != nil && shaped.widestCharacter == 1 && !shaped.glyphs.contains(.space)
    }

    private var block: TextBlock {
        if let knownBlock { return knownBlock }
        let block: TextBlock = TextBlock()
        block.shape(text.storage, in: format)
        knownBlock = block
        return block
    }

    override func environmentDidChange() {
        super.environmentDidChange()
        setNeedsPaint()
        guard exchange(&format, with: scope.textFormat) != format else { return }
        reshape()
        invalidateLayout()
    }

    // MARK: Layout

    /// The room to wrap in, or nil if the text is one line that fits.
    private func room(in proposal: ProposedViewSize) -> TextRoom? {
        if let lineWidth, proposal.width?.wholeCells ?? .max >= lineWidth { return nil }
        return block.room(in: proposal, format: format)
    }

    private func lines(in room: TextRoom) -> [TextLine] { block.lines(in: room, format: format, host: host) }

    override func measureRigidity() -> Bool { lineWidth != nil }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        guard let room = room(in: proposal) else {
            return CGSize(width: CGFloat(lineWidth ?? 0), height: CGFloat(max(format.lineRange.minimum, 1)))
        }
        let lines: [TextLine] = lines(in: room)
        var width: Int = 0
        for line in lines { width = max(width, line.width + (line.hasTrailingSpace ? 1 : 0)) }
        return CGSize(width: CGFloat(width), height: CGFloat(max(lines.count, format.lineRange.minimum)))
    }

    override func measureGuide(_ guide: Guide, proposal: ProposedViewSize) -> CGFloat? {
        switch guide.kind {
        case .firstBaseline: 1
        case .lastBaseline: CGFloat(room(in: proposal).map { lines(in: $0).count } ?? 1)
        default: nil
        }
    }

    override func placeChildren() {
        let room: TextRoom? = room(in: proposal)
        let isHidden: Bool = proposal.width == 0 && proposal.height == 0
        guard room != knownBlock?.paintedRoom || isHidden != isBlank else { return }
        knownBlock?.paintedRoom = room
        isBlank = isHidden
        setNeedsPaint()
    }

    override var widestWord: Int {
        var shaped = ShapedText()
        shaped.append(text.string.replacing(" ", with: "\n"))
        return shaped.width
    }

    override func describe(_ semantics: inout Semantics) {
        (semantics.role, semantics.label) = (.text, text.string)
    }

    // MARK: Painting

    override func isSolid(at point: GridPoint) -> Bool { !isBlank }

    override func paint(_ painter: Painter) {
        guard !isBlank else { return }
        guard let block = knownBlock else {
            if case .string(let string) = text.storage {
                ASCIILabel.draw(string, at: cellFrame.origin, with: painter, pen: pen())
            }
            return
        }
        guard let room = block.paintedRoom else {
            let whole: TextLine = TextLine(head: block.shaped.glyphs.indices, width: block.shaped.width)
            return block.paint(whole, at: cellFrame.origin, with: painter, for: self)
        }
        let lines: [TextLine] = lines(in: room)
        for y in (cellFrame.minY..<cellFrame.minY + lines.count).clamped(to: painter.clip.rows) {
            let line: TextLine = lines[y - cellFrame.minY]
            block.paint(
                line, at: GridPoint(x: cellFrame.minX + indent(of: line), y: y), with: painter, for: self)
        }
    }

    private func indent(of line: TextLine) -> Int {
        let spare: Int = max(frame.size.width.wholeCells - line.width, 0)
        if format.alignment == .center { return spare / 2 }
        return (format.alignment == .trailing) == (layoutDirection == .leftToRight) ? spare : 0
    }

    /// The pen for the text, or for a part of it that has a style of its own.
    func pen(for part: TextStyle? = nil) -> Pen {
        if let part { pen(in: part.over(text.style)) } else { pen(in: text.style) }
    }

    private func pen(in style: TextStyle) -> Pen {
        let inherited: TextStyle = scope.textStyle(in: host)
        return Pen(
            ink: style.ink?.resolved(in: environment) ?? inherited.ink ?? .foreground, frame: cellFrame,
            attributes: style.attributes(over: inherited),
            highlight: style.highlight?.resolved(in: environment))
    }
}
