/// Whether the terminal is light or dark.
public enum UIUserInterfaceStyle: Sendable {
    /// UIKit's styles.
    case unspecified, light, dark
}

/// What a dynamic colour is told of its surroundings.
public struct UITraitCollection: Sendable {
    /// Whether the terminal is light or dark.
    public let userInterfaceStyle: UIUserInterfaceStyle
}

extension SystemColor {
    /// Creates a colour that differs between light and dark terminals. The closure is asked once for each.
    public init(dynamicProvider: (UITraitCollection) -> SystemColor) {
        func color(_ style: UIUserInterfaceStyle) -> Color {
            Color(dynamicProvider(UITraitCollection(userInterfaceStyle: style)))
        }
        self.init(Color(ColorResource(light: color(.light), dark: color(.dark))))
    }

    /// Creates a colour from its components, which are taken as sRGB.
    public init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(red: red, green: green, blue: blue, alpha: alpha)
    }

    /// Black.
    public static var darkText: SystemColor { .black }
    /// Faint white.
    public static var lightText: SystemColor { white.withAlphaComponent(0.6) }
}

extension Color {
    /// The colour as a `UIColor`, which stands in for Core Graphics' type too.
    public var cgColor: SystemColor? { SystemColor(self) }

    /// Creates a colour from a `UIColor`'s `cgColor`.
    public init(cgColor: SystemColor) {
        self.init(uiColor: cgColor)
    }
}
