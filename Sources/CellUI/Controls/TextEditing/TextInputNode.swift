import CellGrid

/// Measures and paints a place to type, and passes its input to a `TextSession`.
final class TextInputNode: LayoutNode, Responder {
    var onFocusChange: (Bool) -> Void = { _ in }

    private var session: TextSession = TextSession(kind: .line)
    private var placeholder: LayoutNode?
    private var format: TextFormat
    private var isFocused: Bool = false

    /// False once the wheel has scrolled, until the next key or click.
    private var followsCaret: Bool = true

    override init(parent: Node) {
        format = parent.environment.textFormat
        super.init(parent: parent)
        becomeResponder()
    }

    override var name: String { session.kind == .editor ? "TextEditor" : "TextField" }

    func edit(_ binding: Binding<String>, holding value: String, as kind: TextInputKind, keepsDraft: Bool) {
        let isNewKind: Bool = kind != session.kind
        if isNewKind { session = TextSession(kind: kind) }
        (session.binding, session.keepsDraft) = (binding, keepsDraft)
        if session.adopt(value) || isNewKind { contentDidChange() }
    }

    func setPlaceholder(_ view: some View) {
        let node: LayoutNode = reconcile(layer: placeholder, with: view.layered)
        if exchange(&placeholder, with: node) == nil { adopt([node]) }
    }

    override func environmentDidChange() {
        super.environmentDidChange()
        setNeedsPaint()
        if exchange(&format, with: environment.textFormat) != format { contentDidChange() }
    }

    private func contentDidChange() {
        invalidateLayout()
        setNeedsPaint()
    }

    // MARK: Layout

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        if session.kind == .editor { return proposal.filled }
        let width: CGFloat = max(proposal.width ?? idealWidth, 0)
        guard session.kind == .growing else { return CGSize(width: width, height: 1) }
        let most: Int = min(format.lineRange.maximum ?? .max, proposal.height?.wholeCells ?? .max)
        let rows: Int = session.viewport.rowCount(width: max(width.wholeCells, 1), limit: most)
        return CGSize(width: width, height: CGFloat(max(rows, format.lineRange.minimum, 1)))
    }

    /// Room for the placeholder, and for the first line with the caret after it.
    private var idealWidth: CGFloat {
        let text: Int = min(session.viewport.text.paragraphs[0].width, GridSize.limit.width) + 1
        let placeholder: CGFloat = placeholder?.sizeThatFits(.unspecified).zeroIfNaN.clampedSize.width ?? 0
        return max(CGFloat(text), placeholder, ProposedViewSize.unspecified.filled.width)
    }

    override func measureGuide(_ guide: Guide, proposal: ProposedViewSize) -> CGFloat? {
        switch guide.kind {
        case .firstBaseline: 1
        case .lastBaseline: sizeThatFits(proposal).height
        default: nil
        }
    }

    override func placeChildren() {
        // Rows are wrapped at the width that they were measured for, though snapping may add a cell.
        let size: GridSize = GridSize(width: frame.width.wholeCells, height: frame.height.wholeCells)
        session.viewport.indentShare = indentShare
        session.viewport.resize(to: size)
        if !isFocused {
            session.viewport.showStartOfLine()
        } else if followsCaret {
            session.viewport.show(session.caret)
        }
        session.viewport.addWork(to: &host.statistics)
        placePlaceholder(in: size)
        setNeedsPaint()
    }

    private var indentShare: CGFloat {
        if format.alignment == .center { return 0.5 }
        return (format.alignment == .trailing) == (layoutDirection == .leftToRight) ? 1 : 0
    }

    private func placePlaceholder(in size: GridSize) {
        guard let placeholder else { return }
        guard session.text.end == 0, size.width > 0 else { return placeholder.withdraw() }
        let offer: ProposedViewSize = ProposedViewSize(width: CGFloat(size.width), height: 1)
        let spare: CGFloat = max(CGFloat(size.width) - placeholder.sizeThatFits(offer).zeroIfNaN.width, 0)
        let share: CGFloat = layoutDirection == .leftToRight ? indentShare : 1 - indentShare
        place(placeholder, at: CGPoint(x: spare * share, y: 0), proposal: offer)
    }

    // MARK: Painting

    override func paint(_ painter: Painter) {
        let painter: Painter = painter.clipped(to: cellFrame)
        let viewport: TextViewport = session.viewport
        var pen: Pen = Pen(.foreground, for: self)
        pen.attributes = environment.textAttributes
        for y in painter.clip.rows {
            guard let line = viewport.line(atRow: y - cellFrame.minY) else { return }
            let start: GridPoint = GridPoint(x: cellFrame.minX + viewport.indent(of: line), y: y)
            viewport.text.draw(line, at: start, with: painter) { _ in pen }
            guard !isFocused, !session.kind.isMultiline, !line.endsParagraph else { continue }
            painter.put(.ellipsis, at: GridPoint(x: cellFrame.minX + viewport.size.width - 1, y: y), pen: pen)
        }
    }

    override func describe(_ semantics: inout Semantics) {
        let text: String = session.text.string
        semantics.role = .textField
        semantics.value = session.kind == .secure ? String(repeating: "•", count: text.count) : text
    }

    // MARK: Input

    var acceptsFocus: Bool { true }

    override func isSolid(at point: GridPoint) -> Bool { true }

    var caret: GridPoint? {
        session.viewport.cell(of: session.caret)
            .map { GridPoint(x: cellFrame.minX + $0.x, y: cellFrame.minY + $0.y) }
            .flatMap { cellFrame.contains($0) ? $0 : nil }
    }

    func claims(_ press: KeyPress) -> Bool {
        switch EditCommand(press, in: session.kind) {
        case nil, .submit: false
        default: true
        }
    }

    func handle(_ press: KeyPress) -> Bool {
        guard let command = EditCommand(press, in: session.kind) else { return false }
        guard case .submit = command else { return editing { $0.perform(command) } }
        endEditing()
        return submit()
    }

    func handlePaste(_ text: String) -> Bool {
        editing {
            $0.paste(text)
            return true
        }
    }

    func handle(_ mouse: MouseReport) -> Bool {
        switch mouse.action {
        case .press(.left), .drag(.left):
            let cell: GridPoint = GridPoint(
                x: mouse.position.x - cellFrame.minX, y: mouse.position.y - cellFrame.minY)
            session.moveCaret(to: cell)
            followsCaret = true
        case .scroll(_, let rows):
            let oldRow: Int = session.viewport.topRow
            session.viewport.scroll(by: rows)
            guard session.viewport.topRow != oldRow else { return false }
            followsCaret = false
        default: return false
        }
        setNeedsPlacement()
        return true
    }

    func focusDidChange(_ isNowFocused: Bool) {
        (isFocused, followsCaret) = (isNowFocused, true)
        if isFocused { setNeedsPlacement() } else { endEditing() }
        onFocusChange(isFocused)
    }

    private func endEditing() {
        session.discardDraft()
        contentDidChange()
    }

    private func editing(_ work: (inout TextSession) -> Bool) -> Bool {
        guard work(&session) else { return false }
        followsCaret = true
        contentDidChange()
        revealCaretAfterLayout()
        return true
    }
}
