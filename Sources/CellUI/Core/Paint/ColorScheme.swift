/// Whether the terminal's background is dark or light.
public enum ColorScheme: Hashable, CaseIterable, Sendable {
    /// Dark text on a light background, or light text on a dark one.
    case light, dark
}

extension EnvironmentValues {
    private struct ColorSchemeKey: EnvironmentKey {
        static var defaultValue: ColorScheme { .dark }
    }

    /// Whether the terminal's background is dark or light. It is dark unless the terminal says otherwise.
    public var colorScheme: ColorScheme {
        get { self[ColorSchemeKey.self] }
        set { self[ColorSchemeKey.self] = newValue }
    }
}
