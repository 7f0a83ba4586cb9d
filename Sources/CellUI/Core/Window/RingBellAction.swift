import CellGrid

/// Rings the terminal's bell, which its user may have set to a sound, a flash or a mark on the tab. Get it with
/// `@Environment(\.ringBell)`.
public struct RingBellAction: Sendable {
    fileprivate let terminal: (any Terminal)?

    /// Rings the bell once.
    @MainActor public func callAsFunction() {
        terminal?.ringBell()
    }
}

extension EnvironmentValues {
    /// The action that rings the terminal's bell.
    public var ringBell: RingBellAction { RingBellAction(terminal: terminal) }
}
