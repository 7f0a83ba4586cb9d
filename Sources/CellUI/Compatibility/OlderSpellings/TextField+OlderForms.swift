extension TextField where Label == Text {
    /// Creates a field that reports gaining and losing the focus, and Return.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, text: Binding<String>,
        onEditingChanged: @escaping (Bool) -> Void = { _ in },
        onCommit: @escaping () -> Void
    ) {
        self.init(
            TitledTextInput(
                kind: .line, text: text, prompt: nil, label: Text(title), onEditingChanged: onEditingChanged,
                onCommit: onCommit))
    }

    /// Creates a field that reports gaining and losing the focus.
    public init(
        _ title: some StringProtocol, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void
    ) {
        self.init(
            TitledTextInput(
                kind: .line, text: text, prompt: nil, label: Text(title), onEditingChanged: onEditingChanged))
    }

    /// Creates a field for a number or a date, which follows the text whenever the formatter can read that.
    public init<Value>(
        _ title: some StringProtocol, value: Binding<Value>, formatter: Formatter, prompt: Text? = nil
    ) {
        let text: Binding<String> = Binding {
            formatter.string(for: value.wrappedValue) ?? ""
        } set: { text in
            let number: NSNumber? = (formatter as? NumberFormatter)?.number(from: text)
            let readings: [Any?] = [
                number, number?.doubleValue, number?.floatValue,
                (formatter as? DateFormatter)?.date(from: text),
            ]
            for case let reading? in readings {
                if let parsed = reading as? Value { return value.wrappedValue = parsed }
            }
        }
        self.init(
            TitledTextInput(kind: .line, text: text, keepsDraft: true, prompt: prompt, label: Text(title)))
    }
}

extension SecureField where Label == Text {
    /// Creates a field that reports Return.
    public init(_ title: some StringProtocol, text: Binding<String>, onCommit: @escaping () -> Void) {
        self.init(
            TitledTextInput(kind: .secure, text: text, prompt: nil, label: Text(title), onCommit: onCommit))
    }
}
