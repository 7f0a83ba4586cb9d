/// Ends the app and restores the terminal. Get it with `@Environment(\.quit)`.
public struct QuitAction: Sendable {
    let action: @MainActor (Int32) -> Void

    /// Ends the app with an exit status.
    @MainActor public func callAsFunction(status: Int32 = 0) {
        action(status)
    }
}

extension EnvironmentValues {
    private struct QuitKey: EnvironmentKey {
        static var defaultValue: QuitAction { QuitAction { _ in } }
    }

    /// The action that ends the app.
    public internal(set) var quit: QuitAction {
        get { self[QuitKey.self] }
        set { self[QuitKey.self] = newValue }
    }
}
