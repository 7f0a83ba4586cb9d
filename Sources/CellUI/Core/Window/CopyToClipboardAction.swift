import CellGrid

/// Puts text on the clipboard of the machine that the user sits at, also over SSH. Get it with
/// `@Environment(\.copyToClipboard)`.
///
/// It asks the terminal, with OSC 52. Some terminals refuse or have to be told to allow it, and none reports back.
public struct CopyToClipboardAction: Sendable {
    fileprivate let terminal: (any Terminal)?

    /// Copies `text`.
    @MainActor public func callAsFunction(_ text: String) {
        terminal?.copyToClipboard(text)
    }
}

extension EnvironmentValues {
    /// The action that copies text to the user's clipboard.
    public var copyToClipboard: CopyToClipboardAction { CopyToClipboardAction(terminal: terminal) }
}
