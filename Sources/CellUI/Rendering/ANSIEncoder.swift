import CellGrid

/// Writes cells as text with the graphic renditions of ECMA-48.
enum ANSIEncoder {
    private static let attributeCodes: [(attribute: CellAttributes, code: Int)] = [
        (.bold, 1), (.dim, 2), (.italic, 3), (.underline, 4), (.reverse, 7), (.strikethrough, 9),
    ]

    static func encode(_ row: ArraySlice<Cell>) -> String {
        var line: String = ""
        var current: (codes: [String], link: String?) = ([], nil)
        for cell in row.droppingTrailing(where: \.isInvisible) where cell.glyph != .secondHalf {
            let wanted: (codes: [String], link: String?) = (
                codes(for: cell), cell.attributes.decoration?.link
            )
            if wanted.link != current.link { line += hyperlink(to: wanted.link) }
            if wanted.codes != current.codes {
                line += sequence((current.codes.isEmpty ? [] : ["0"]) + wanted.codes)
            }
            line += cell.glyph.text
            current = wanted
        }
        if current.link != nil { line += hyperlink(to: nil) }
        return current.codes.isEmpty ? line : line + sequence(["0"])
    }

    private static func sequence(_ codes: [String]) -> String {
        "\u{1B}[" + codes.joined(separator: ";") + "m"
    }

    private static func hyperlink(to address: String?) -> String { "\u{1B}]8;;\(address ?? "")\u{1B}\\" }

    private static func codes(for cell: Cell) -> [String] {
        let numbers: [Int] =
            attributeCodes.filter { cell.attributes.contains($0.attribute) }.map(\.code)
            + codes(for: cell.foreground, base: 30) + codes(for: cell.background, base: 40)
        guard cell.attributes.contains(.underline), let line = cell.attributes.decoration else {
            return numbers.map(String.init)
        }
        // Terminals that do not know the forms with colons skip them, and keep the plain underline.
        let shape: String? = line.underlineStyle == .single ? nil : "4:\(line.underlineStyle.rawValue)"
        let color: String? =
            line.underlineColor?.paletteIndex.map { "58:5:\($0)" }
            ?? line.underlineColor?.components.map { "58:2::\($0.x):\($0.y):\($0.z)" }
        return numbers.map(String.init) + [shape, color].compactMap { $0 }
    }

    private static func codes(for color: CellColor, base: Int) -> [Int] {
        if let index = color.paletteIndex.map(Int.init) {
            return index < 8 ? [base + index] : index < 16 ? [base + 60 + index - 8] : [base + 8, 5, index]
        }
        return color.components.map { [base + 8, 2, Int($0.x), Int($0.y), Int($0.z)] } ?? []
    }
}

extension Cell {
    fileprivate var isInvisible: Bool {
        glyph == .space && background == .terminalDefault
            && attributes.isDisjoint(with: [.reverse, .underline, .strikethrough])
    }
}
