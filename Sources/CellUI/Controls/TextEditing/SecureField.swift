/// A `TextField` that shows a bullet for each character. Word keys treat all of its text as one word.
public struct SecureField<Label: View>: View {
    private let input: TitledTextInput<Label>

    init(_ input: TitledTextInput<Label>) {
        self.input = input
    }

    /// Creates a field with a label of any kind.
    public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Label) {
        input = TitledTextInput(kind: .secure, text: text, prompt: prompt, label: label())
    }

    /// The field.
    public var body: some View { input }
}

extension SecureField where Label == Text {
    /// Creates a field with a title.
    public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil) {
        self.init(text: text, prompt: prompt) { Text(title) }
    }
}
