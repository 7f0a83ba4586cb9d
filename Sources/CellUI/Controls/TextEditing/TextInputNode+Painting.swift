import CellGrid

extension TextInputNode {
    func paintRows(_ painter: Painter) {
        let (area, viewport): (GridRect, TextViewport) = (textArea, session.viewport)
        let textPainter: Painter = painter.clipped(to: area)
        var pen = Pen(.foreground, for: self)
        pen.attributes = environment.textAttributes
        var (text, styledParagraph): (ShapedText, Int?) = (viewport.text, nil)
        for y in painter.clip.rows {
            guard let line = viewport.line(atRow: y - area.minY) else { return }
            if line.paragraph != styledParagraph {
                text.runs = session.viewport.highlights.runs(ofParagraph: line.paragraph, in: text)
                styledParagraph = line.paragraph
            }
            let start = GridPoint(x: area.minX + viewport.indent(of: line), y: y)
            text.draw(line, at: start, with: textPainter) {
                $0?.pen(over: scope.textStyle(in: host), in: environment, frame: area) ?? pen
            }
            if area.minX > cellFrame.minX, line.head.lowerBound == 0 {
                paintNumber(of: line, y: y, with: painter)
            }
            if isFocused {
                paintSelection(on: line, at: start, with: textPainter)
            } else if !session.kind.isMultiline, !line.endsParagraph {
                painter.put(.ellipsis, at: GridPoint(x: area.minX + viewport.size.width - 1, y: y), pen: pen)
            }
        }
    }

    private func paintNumber(of line: TextLine, y: Int, with painter: Painter) {
        let isCurrent: Bool =
            isFocused && session.viewport.text.paragraphNumber(at: session.caret) == line.paragraph
        let number = String(line.paragraph + 1)
        ASCIILabel.draw(
            number, at: GridPoint(x: textArea.minX - 1 - number.count, y: y), with: painter,
            pen: Pen(isCurrent ? Ink(source: .tint) : Color.secondary._ink, for: self))
    }

    /// A line break that is selected takes a cell, so that an empty line shows it too.
    private func paintSelection(on line: TextLine, at start: GridPoint, with painter: Painter) {
        let (text, selection): (ShapedText, Range<Int>) = (session.viewport.text, session.selection)
        guard !selection.isEmpty else { return }
        let columns: Range<Int> = text.columns(of: selection, in: line)
        let hasEnd: Bool = selection.contains(text.paragraph(of: line).index(at: line.head.upperBound))
        painter.invert(
            GridRect(
                x: start.x + columns.lowerBound, y: start.y, width: columns.count + (hasEnd ? 1 : 0),
                height: 1))
    }
}
