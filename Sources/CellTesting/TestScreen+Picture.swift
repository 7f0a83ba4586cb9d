import CellGrid

extension TestScreen {
    /// The screen in a frame, ready to paste into a test.
    public var picture: String {
        let rule = String(repeating: "─", count: terminal.screen.size.width)
        return (["┌\(rule)┐"] + rows.map { "│\($0)│" } + ["└\(rule)┘"]).joined(separator: "\n")
    }

    /// Nil if the screen matches a framed picture. Otherwise, a report of the first place where they differ,
    /// followed by both pictures, to hand to any test framework.
    public func difference(from expected: String) -> String? {
        let wanted: [Substring] = expected.split(
            omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        let actual: [Substring] = picture.split(separator: "\n")
        guard wanted != actual else { return nil }
        let row: Int = zip(wanted, actual).prefix { $0 == $1 }.count
        var place: String = "The sizes differ."
        if row > 0, wanted.count == actual.count {
            let common = String(
                zip(wanted[row], actual[row]).prefix { $0 == $1 }.map(\.0).dropFirst())
            var glyphs: [Glyph] = []
            Glyph.shape(common[...], into: &glyphs)
            place = "The first difference is at x: \(glyphs.reduce(0) { $0 + $1.width }), y: \(row - 1)."
        }
        return "\(place)\nExpected:\n\(expected)\nActual:\n\(picture)"
    }
}
