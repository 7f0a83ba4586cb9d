extension EnvironmentValues {
    private struct IsEnabledKey: EnvironmentKey {
        static var defaultValue: Bool { true }
    }

    /// Whether views here take the focus, keys and clicks.
    public var isEnabled: Bool {
        get { self[IsEnabledKey.self] }
        set { self[IsEnabledKey.self] = newValue }
    }
}

extension View {
    /// Keeps the focus, keys and clicks from this view and those inside it, which cannot enable themselves.
    public func disabled(_ isDisabled: Bool) -> some View {
        transformEnvironment(\.isEnabled) { $0 = $0 && !isDisabled }
    }
}
