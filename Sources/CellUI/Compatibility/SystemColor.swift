/// The system colours that SwiftUI code reaches through `Color(.systemGray6)` and the like.
///
/// Labels and backgrounds are the terminal's own, and the greys lie between the two.
public struct SystemColor: Hashable, Sendable {
    fileprivate let color: Color

    /// Wraps a colour.
    public init(_ color: Color) {
        self.color = color
    }

    /// Creates a colour from components between 0 and 1.
    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        color = Color(red: red, green: green, blue: blue, opacity: alpha)
    }

    /// Creates a grey from a brightness between 0 and 1.
    public init(white: CGFloat, alpha: CGFloat) {
        color = Color(white: white, opacity: alpha)
    }

    /// Creates a colour from a hue, a saturation and a brightness, each from 0 to 1.
    public init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
        color = Color(hue: hue, saturation: saturation, brightness: brightness, opacity: alpha)
    }

    /// This colour, letting some of what is behind it show.
    public func withAlphaComponent(_ alpha: CGFloat) -> SystemColor { SystemColor(color.opacity(alpha)) }

    private static func surface(_ shift: Double) -> SystemColor {
        SystemColor(Color(ink: Material(shift: shift)._ink))
    }

    /// The same as `Color.red`.
    public static var red: SystemColor { SystemColor(Color.red) }
    /// The same as `Color.green`.
    public static var green: SystemColor { SystemColor(Color.green) }
    /// The same as `Color.blue`.
    public static var blue: SystemColor { SystemColor(Color.blue) }
    /// The same as `Color.yellow`.
    public static var yellow: SystemColor { SystemColor(Color.yellow) }
    /// The same as `Color.orange`.
    public static var orange: SystemColor { SystemColor(Color.orange) }
    /// The same as `Color.purple`.
    public static var purple: SystemColor { SystemColor(Color.purple) }
    /// The same as `Color.cyan`.
    public static var cyan: SystemColor { SystemColor(Color.cyan) }
    /// The same as `Color.brown`.
    public static var brown: SystemColor { SystemColor(Color.brown) }
    /// The same as `Color.gray`.
    public static var gray: SystemColor { SystemColor(Color.gray) }
    /// The same as `Color.magenta`.
    public static var magenta: SystemColor { SystemColor(Color.magenta) }
    /// The same as `Color.black`.
    public static var black: SystemColor { SystemColor(Color.black) }
    /// The same as `Color.white`.
    public static var white: SystemColor { SystemColor(Color.white) }
    /// The same as `Color.clear`.
    public static var clear: SystemColor { SystemColor(Color.clear) }
    /// The same as `Color.red`.
    public static var systemRed: SystemColor { SystemColor(Color.red) }
    /// The same as `Color.green`.
    public static var systemGreen: SystemColor { SystemColor(Color.green) }
    /// The same as `Color.blue`.
    public static var systemBlue: SystemColor { SystemColor(Color.blue) }
    /// The same as `Color.yellow`.
    public static var systemYellow: SystemColor { SystemColor(Color.yellow) }
    /// The same as `Color.orange`.
    public static var systemOrange: SystemColor { SystemColor(Color.orange) }
    /// The same as `Color.purple`.
    public static var systemPurple: SystemColor { SystemColor(Color.purple) }
    /// The same as `Color.cyan`.
    public static var systemCyan: SystemColor { SystemColor(Color.cyan) }
    /// The same as `Color.brown`.
    public static var systemBrown: SystemColor { SystemColor(Color.brown) }
    /// The same as `Color.gray`.
    public static var systemGray: SystemColor { SystemColor(Color.gray) }
    /// The same as `Color.pink`.
    public static var systemPink: SystemColor { SystemColor(Color.pink) }
    /// The same as `Color.mint`.
    public static var systemMint: SystemColor { SystemColor(Color.mint) }
    /// The same as `Color.teal`.
    public static var systemTeal: SystemColor { SystemColor(Color.teal) }
    /// The same as `Color.indigo`.
    public static var systemIndigo: SystemColor { SystemColor(Color.indigo) }
    /// A light grey.
    public static var lightGray: SystemColor { SystemColor(white: 2 / 3, alpha: 1) }
    /// A dark grey.
    public static var darkGray: SystemColor { SystemColor(white: 1 / 3, alpha: 1) }
    /// A grey; the higher its number, the nearer it is to the background.
    public static var systemGray2: SystemColor { surface(0.37) }
    /// A grey; the higher its number, the nearer it is to the background.
    public static var systemGray3: SystemColor { surface(0.26) }
    /// A grey; the higher its number, the nearer it is to the background.
    public static var systemGray4: SystemColor { surface(0.2) }
    /// A grey; the higher its number, the nearer it is to the background.
    public static var systemGray5: SystemColor { surface(0.14) }
    /// A grey; the higher its number, the nearer it is to the background.
    public static var systemGray6: SystemColor { surface(0.08) }
    /// The terminal's text colour.
    public static var label: SystemColor { SystemColor(Color.primary) }
    /// The terminal's text colour, fainter.
    public static var secondaryLabel: SystemColor { label.withAlphaComponent(0.6) }
    /// The terminal's text colour, fainter.
    public static var tertiaryLabel: SystemColor { label.withAlphaComponent(0.35) }
    /// The terminal's text colour, fainter.
    public static var separator: SystemColor { label.withAlphaComponent(0.35) }
    /// The terminal's text colour, fainter.
    public static var systemFill: SystemColor { label.withAlphaComponent(0.2) }
    /// The terminal's text colour, fainter.
    public static var secondarySystemFill: SystemColor { label.withAlphaComponent(0.16) }
    /// The terminal's text colour, fainter.
    public static var tertiarySystemFill: SystemColor { label.withAlphaComponent(0.12) }
    /// The terminal's background.
    public static var systemBackground: SystemColor { surface(0) }
    /// The terminal's background.
    public static var systemGroupedBackground: SystemColor { surface(0) }
    /// The terminal's background.
    public static var windowBackgroundColor: SystemColor { surface(0) }
    /// A surface that stands out a little from the background.
    public static var secondarySystemBackground: SystemColor { surface(0.08) }
    /// A surface that stands out a little from the background.
    public static var secondarySystemGroupedBackground: SystemColor { surface(0.08) }
    /// A surface that stands out a little from the background.
    public static var controlBackgroundColor: SystemColor { surface(0.08) }
    /// A surface that stands out a little from the background.
    public static var tertiarySystemBackground: SystemColor { surface(0.14) }
    /// The faintest text.
    public static var quaternaryLabel: SystemColor { label.withAlphaComponent(0.18) }
    /// The text of an empty field.
    public static var placeholderText: SystemColor { tertiaryLabel }
    /// The faintest fill.
    public static var quaternarySystemFill: SystemColor { label.withAlphaComponent(0.08) }
    /// A line that hides what is behind it.
    public static var opaqueSeparator: SystemColor { systemGray3 }
    /// A surface on a secondary one.
    public static var tertiarySystemGroupedBackground: SystemColor { surface(0.14) }
    /// The inherited tint.
    public static var tintColor: SystemColor { SystemColor(Color.accentColor) }
    /// The colour of a link, which is the tint.
    public static var link: SystemColor { tintColor }
    /// AppKit's name for ``tintColor``.
    public static var controlAccentColor: SystemColor { tintColor }
    /// AppKit's name for ``quaternaryLabel``.
    public static var quaternaryLabelColor: SystemColor { quaternaryLabel }
    /// AppKit's name for ``label``.
    public static var labelColor: SystemColor { label }
    /// AppKit's name for ``secondaryLabel``.
    public static var secondaryLabelColor: SystemColor { secondaryLabel }
    /// AppKit's name for ``tertiaryLabel``.
    public static var tertiaryLabelColor: SystemColor { tertiaryLabel }
    /// AppKit's name for ``separator``.
    public static var separatorColor: SystemColor { separator }
    /// The terminal's background.
    public static var textBackgroundColor: SystemColor { systemBackground }
}

/// UIKit's name for a system colour.
public typealias UIColor = SystemColor

/// AppKit's name for a system colour.
public typealias NSColor = SystemColor

extension Color {
    /// Creates a system colour.
    public init(_ color: SystemColor) {
        self = color.color
    }

    /// Creates a system colour.
    public init(uiColor color: SystemColor) {
        self = color.color
    }

    /// Creates a system colour.
    public init(nsColor color: SystemColor) {
        self = color.color
    }

    /// Creates the accent colour, since there is no asset catalogue to find the name in.
    @available(
        *, deprecated,
        message: "Without the CellAssets plug-in there is no catalogue, so this is the accent colour."
    )
    public init(_ name: String, bundle: Bundle? = nil) {
        self = .accentColor
    }
}

extension SystemColor: _ExpressibleByColorLiteral {
    /// Creates the colour of a `#colorLiteral`.
    public init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
        self.init(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
    }
}

/// The type of a `#colorLiteral`, which the compiler finds by this name.
public typealias _ColorLiteralType = SystemColor

extension SystemColor {
    /// AppKit's name for `link`.
    public static var linkColor: SystemColor { link }
    /// AppKit's name for `label`.
    public static var textColor: SystemColor { label }
    /// AppKit's name for `placeholderText`.
    public static var placeholderTextColor: SystemColor { placeholderText }

    /// The colour itself, since CellUI has no separate type for Core Graphics.
    public var cgColor: SystemColor { self }

    /// Red, green, blue and alpha. For a colour of the terminal's theme, they are those of a usual theme.
    public var components: [CGFloat]? {
        let resolved = ColorComponents(color)
        return [resolved.red, resolved.green, resolved.blue, resolved.opacity].map { CGFloat($0) }
    }

    /// Reads the components, and returns true.
    @discardableResult
    public func getRed(
        _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?,
        blue: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        for (pointer, level) in zip([red, green, blue, alpha], components ?? []) { pointer?.pointee = level }
        return true
    }
}
