extension View {
    /// Handles one key. A printable key does not match with Control or Alt held.
    ///
    /// The handler hears keys while the focus is on or inside this view. If nothing inside can take the focus,
    /// it hears every key that the focused view and the shortcuts leave.
    public func onKeyPress(_ key: KeyEquivalent, action: @escaping @MainActor () -> KeyPress.Result)
        -> some View
    {
        onKeyPress { $0.key == key && $0.isPlain ? action() : .ignored }
    }

    /// Handles one key, with any modifiers.
    public func onKeyPress(
        _ key: KeyEquivalent, phases: KeyPress.Phases,
        action: @escaping @MainActor (KeyPress) -> KeyPress.Result
    ) -> some View {
        onKeyPress(phases: phases) { $0.key == key ? action($0) : .ignored }
    }

    /// Handles any of several keys. A printable key does not match with Control or Alt held.
    public func onKeyPress(
        keys: Set<KeyEquivalent>, phases: KeyPress.Phases = [.down, .repeat],
        action: @escaping @MainActor (KeyPress) -> KeyPress.Result
    ) -> some View {
        onKeyPress(phases: phases) {
            keys.contains($0.key) && $0.isPlain ? action($0) : .ignored
        }
    }

    /// Handles the typing of any of `characters`.
    public func onKeyPress(
        characters: CharacterSet, phases: KeyPress.Phases = [.down, .repeat],
        action: @escaping @MainActor (KeyPress) -> KeyPress.Result
    ) -> some View {
        onKeyPress(phases: phases) { press in
            press.isTyping && press.characters.unicodeScalars.allSatisfy(characters.contains)
                ? action(press) : .ignored
        }
    }

    /// Handles any key.
    public func onKeyPress(
        phases: KeyPress.Phases = [.down, .repeat], action: @escaping @MainActor (KeyPress) -> KeyPress.Result
    ) -> some View {
        responder(
            ResponderActions(
                role: .keyHandler, onKey: { phases.contains($0.phase) && action($0) == .handled }))
    }
}
