import CellGrid

/// Writes cells as an SVG picture of a terminal's window.
struct SVGEncoder {
    private static var margin: Int { 14 }
    private static var titleBarHeight: Int { 30 }
    private static var baseline: Int { 14 }

    /// At 15 pixels each of these advances by very nearly the width of a cell.
    private static var fonts: String { "ui-monospace,Menlo,'DejaVu Sans Mono','Liberation Mono',monospace" }

    let theme: SVGTheme

    func encode(_ cells: CellBuffer, title: String?) -> String {
        let top: Int = SVGEncoder.margin + (title == nil ? 0 : SVGEncoder.titleBarHeight)
        let width: Int = cells.size.width * CellFigure.width + 2 * SVGEncoder.margin
        let height: Int = cells.size.height * CellFigure.height + top + SVGEncoder.margin
        let edge: SVGTheme.RGB = theme.foreground.over(theme.background, opacity: 0.18)
        let head: String = """
            <svg xmlns="http://www.w3.org/2000/svg" width="\(width)" height="\(height)" \
            viewBox="0 0 \(width) \(height)" font-family="\(SVGEncoder.fonts)" font-size="15" \
            style="font-variant-ligatures:none">
            <rect x=".5" y=".5" width="\(width - 1)" height="\(height - 1)" rx="9" fill="\(theme.background)" \
            stroke="\(edge)"/>
            """
        let bar: [String] = title.map { titleBar($0, width: width, edge: edge) } ?? []
        let body: [String] = shapes(of: cells) + (0..<cells.size.height).flatMap { text(of: cells, row: $0) }
        let group: String =
            "<g transform=\"translate(\(SVGEncoder.margin) \(top))\" fill=\"\(theme.foreground)\">"
        return ([head] + bar + [group] + body + ["</g>", "</svg>", ""]).joined(separator: "\n")
    }

    private func titleBar(_ title: String, width: Int, edge: SVGTheme.RGB) -> [String] {
        // Shaping replaces the control characters, which XML cannot hold even when they are escaped.
        var glyphs: [Glyph] = []
        Glyph.shape(title[...], into: &glyphs)
        // The title is centred, at about 7 pixels a column, and has to clear the dots.
        var room: Int = (width - 140) / 7
        let fitting: [Glyph] = glyphs.prefix {
            room -= $0.width
            return room >= 0
        }
        if fitting.count < glyphs.count { glyphs = fitting.isEmpty ? [] : fitting.dropLast() + [.ellipsis] }
        let text: String = escaped(glyphs.map(\.text).joined())
        let color: SVGTheme.RGB = theme.foreground.over(theme.background, opacity: 0.6)
        let dots: [String] = [20, 38, 56].map { "<circle cx=\"\($0)\" cy=\"16\" r=\"5\" fill=\"\(edge)\"/>" }
        return dots + [
            "<path d=\"M1 \(SVGEncoder.titleBarHeight + 1).5H\(width - 1)\" stroke=\"\(edge)\"/>",
            "<text x=\"\(width / 2)\" y=\"20\" font-size=\"12\" text-anchor=\"middle\" fill=\"\(color)\">\(text)</text>",
        ]
    }

    /// The backgrounds, and over them the characters that are drawn rather than typeset.
    private func shapes(of cells: CellBuffer) -> [String] {
        var (backgrounds, figures): (SVGShapes, SVGShapes) = (SVGShapes(), SVGShapes())
        for (index, cell) in cells.cells.enumerated() where cell != .blank {
            let origin = GridPoint(
                x: index % cells.size.width * CellFigure.width,
                y: index / cells.size.width * CellFigure.height)
            let (front, back): (SVGTheme.RGB, SVGTheme.RGB) = theme.colors(of: cell)
            if back != theme.background { backgrounds.add(.full, at: origin, color: back) }
            if let figure = CellFigure(cell.glyph) {
                figures.add(figure, at: origin, color: front.over(back, opacity: figure.density))
            }
            if cell.attributes.contains(.underline) { figures.add(.rule(atY: 16), at: origin, color: front) }
            if cell.attributes.contains(.strikethrough) {
                figures.add(.rule(atY: 9), at: origin, color: front)
            }
        }
        return backgrounds.elements + figures.elements
    }

    private func text(of cells: CellBuffer, row y: Int) -> [String] {
        let row: [Cell] = Array(cells.row(y))
        var elements: [String] = []
        var start: Int = 0
        while start < row.count {
            let end: Int = endOfRun(from: start, in: row)
            if end > start { elements.append(element(for: row[start..<end], row: y)) }
            start = max(end, start + 1)
        }
        return elements
    }

    /// A run is ASCII words in one style with single spaces between, so that it can be searched for and copied.
    /// Any other character stands alone, where no font can join it to its neighbours or reorder them.
    private func endOfRun(from start: Int, in row: [Cell]) -> Int {
        let first: Cell = row[start]
        guard first.glyph.isVisibleASCII else {
            let isTypeset: Bool =
                ![.space, .secondHalf].contains(first.glyph) && CellFigure(first.glyph) == nil
            return isTypeset ? start + 1 : start
        }
        func continues(_ x: Int) -> Bool {
            x < row.count && row[x].glyph.isVisibleASCII && row[x].attributes == first.attributes
                && theme.colors(of: row[x]).front == theme.colors(of: first).front
        }
        var end: Int = start + 1
        while continues(end) || (continues(end + 1) && row[end].glyph == .space) { end += 1 }
        return end
    }

    private func element(for run: ArraySlice<Cell>, row y: Int) -> String {
        let first: Cell = run[run.startIndex]
        let middle: Double =
            (Double(run.startIndex) + Double(first.glyph.width) / 2) * Double(CellFigure.width)
        var attributes: String =
            first.glyph.isVisibleASCII
            ? "x=\"\(run.indices.map { String($0 * CellFigure.width) }.joined(separator: " "))\""
            : "x=\"\(middle)\" text-anchor=\"middle\""
        attributes += " y=\"\(y * CellFigure.height + SVGEncoder.baseline)\""
        let color: SVGTheme.RGB = theme.colors(of: first).front
        if color != theme.foreground { attributes += " fill=\"\(color)\"" }
        if first.attributes.contains(.bold) { attributes += " font-weight=\"bold\"" }
        if first.attributes.contains(.italic) { attributes += " font-style=\"italic\"" }
        return "<text \(attributes)>\(escaped(run.map(\.glyph.text).joined()))</text>"
    }

    /// Goes by scalars, since an accent after "<" would hide it from a search by characters.
    private func escaped(_ text: String) -> String {
        let entities: [Unicode.Scalar: String] = ["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;"]
        return text.unicodeScalars.map { entities[$0] ?? String($0) }.joined()
    }
}

extension Glyph {
    fileprivate var isVisibleASCII: Bool { (0x21...0x7E).contains(rawValue) }
}
