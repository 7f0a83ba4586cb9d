import CellTerminal

extension EnvironmentValues {
    /// Whether the app is being read out, as `CELLUI_SCREEN_READER` asks.
    public var accessibilityVoiceOverEnabled: Bool { Variables.process.isOn("CELLUI_SCREEN_READER") }

    /// The same as `accessibilityVoiceOverEnabled`.
    public var accessibilityEnabled: Bool { accessibilityVoiceOverEnabled }
}
