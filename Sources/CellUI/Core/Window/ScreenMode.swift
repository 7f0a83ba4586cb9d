/// How much of the terminal an app takes.
public struct ScreenMode: Hashable, Sendable {
    package let isInline: Bool
    package let usesMouse: Bool
    let keepsLastFrame: Bool

    /// The whole window, on a screen of its own. The shell's screen comes back afterwards.
    public static var fullScreen: ScreenMode {
        ScreenMode(isInline: false, usesMouse: true, keepsLastFrame: false)
    }

    /// A region under the shell's output, as wide as the window and as tall as its content. Its last frame stays
    /// when the app ends, and the mouse is left to the terminal.
    public static var inline: ScreenMode { inline() }

    /// An inline region with other settings.
    ///
    /// - Parameters:
    ///   - usesMouse: Whether views get clicks and the wheel, which then no longer select text or scroll the history.
    ///   - keepsLastFrame: False erases the region when the app ends.
    public static func inline(usesMouse: Bool = false, keepsLastFrame: Bool = true) -> ScreenMode {
        ScreenMode(isInline: true, usesMouse: usesMouse, keepsLastFrame: keepsLastFrame)
    }
}

extension EnvironmentValues {
    private struct InteractiveKey: EnvironmentKey {
        static var defaultValue: Bool { true }
    }

    /// Whether anyone can see the frames and press keys. It is false for an inline app in a pipe, under cron or in CI,
    /// which has to quit by itself.
    public var isInteractive: Bool {
        get { self[InteractiveKey.self] }
        set { self[InteractiveKey.self] = newValue }
    }
}
