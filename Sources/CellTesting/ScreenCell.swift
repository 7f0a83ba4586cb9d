import CellGrid
import CellUI

/// What one cell of a `TestScreen` shows.
public struct ScreenCell: Equatable, Sendable {
    /// The character, or nothing in the second half of a wide one.
    public let text: String
    /// The character's colour before any inversion, or nil for the terminal's own.
    public let foreground: Color?
    /// The colour behind it before any inversion, or nil for the terminal's own.
    public let background: Color?
    private let attributes: CellAttributes

    init(_ cell: Cell) {
        text = cell.glyph.text
        foreground = Color(cell.foreground)
        background = Color(cell.background)
        attributes = cell.attributes
    }

    /// Whether the cell is bold.
    public var isBold: Bool { attributes.contains(.bold) }
    /// Whether the cell is dimmed.
    public var isDim: Bool { attributes.contains(.dim) }
    /// Whether the cell is italic.
    public var isItalic: Bool { attributes.contains(.italic) }
    /// Whether the cell is underlined.
    public var isUnderlined: Bool { attributes.contains(.underline) }
    /// The shape and colour of the underline, or nil if there is none.
    public var underline: Text.LineStyle? { isUnderlined ? Text.LineStyle(attributes.decoration) : nil }
    /// Where the cell leads, as a hyperlink that the terminal knows of.
    public var link: URL? { attributes.decoration?.link.flatMap { URL(string: $0) } }
    /// Whether the cell is struck through.
    public var isStruckThrough: Bool { attributes.contains(.strikethrough) }
    /// Whether the cell is in reverse video, which swaps its two colours.
    public var isInverted: Bool { attributes.contains(.reverse) }
}
