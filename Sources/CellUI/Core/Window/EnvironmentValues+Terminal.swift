import CellGrid

extension EnvironmentValues {
    private struct TerminalKey: EnvironmentKey {
        static var defaultValue: (any Terminal)? { nil }
    }

    /// The terminal that the window is shown on.
    var terminal: (any Terminal)? {
        get { self[TerminalKey.self] }
        set { self[TerminalKey.self] = newValue }
    }
}
