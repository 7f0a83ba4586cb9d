/// A place to type one line or, along the vertical axis, a text that grows.
///
/// It takes the width that it is offered. Its title is its label in a `Form`, and elsewhere shows while it is empty,
/// unless there is a prompt for that. Return runs the `onSubmit` actions. A growing field wraps, is as tall as its
/// text within the `lineLimit`, and breaks a line for Shift-Return, Alt-Return or Ctrl-J.
///
///     TextField("Message", text: $draft, axis: .vertical).lineLimit(1...5).onSubmit(send)
public struct TextField<Label: View>: View {
    private let input: TitledTextInput<Label>

    init(_ input: TitledTextInput<Label>) {
        self.input = input
    }

    /// Creates a field with a label of any kind.
    public init(
        text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal, @ViewBuilder label: () -> Label
    ) {
        input = TitledTextInput(
            kind: axis == .vertical ? .growing : .line, text: text, prompt: prompt, label: label())
    }

    /// Creates a field with a label of any kind, whose selection the app can read and set.
    public init(
        text: Binding<String>, selection: Binding<TextSelection?>, prompt: Text? = nil, axis: Axis? = nil,
        @ViewBuilder label: () -> Label
    ) {
        input = TitledTextInput(
            kind: axis == .vertical ? .growing : .line, text: text, selection: selection, prompt: prompt,
            label: label())
    }

    /// Creates a field for a value that may be missing. Text that does not parse makes it nil.
    public init<Format: ParseableFormatStyle>(
        value: Binding<Format.FormatInput?>, format: Format, prompt: Text? = nil,
        @ViewBuilder label: () -> Label
    ) where Format.FormatOutput == String {
        let text: Binding<String> = Binding(
            get: { value.wrappedValue.map(format.format) ?? "" },
            set: { value.wrappedValue = try? format.parseStrategy.parse($0) })
        input = TitledTextInput(kind: .line, text: text, keepsDraft: true, prompt: prompt, label: label())
    }

    /// Creates a field for a value, which follows the text whenever that parses. On Return, and when the focus leaves,
    /// the text becomes the formatted value again.
    public init<Format: ParseableFormatStyle>(
        value: Binding<Format.FormatInput>, format: Format, prompt: Text? = nil,
        @ViewBuilder label: () -> Label
    ) where Format.FormatOutput == String {
        self.init(value: Binding<Format.FormatInput?>(value), format: format, prompt: prompt, label: label)
    }

    /// The field.
    public var body: some View { input }
}

extension TextField where Label == Text {
    /// Creates a field with a title.
    public init(
        _ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal
    ) {
        self.init(text: text, prompt: prompt, axis: axis) { Text(title) }
    }

    /// Creates a field with a title, whose selection the app can read and set.
    public init(
        _ title: some StringProtocol, text: Binding<String>, selection: Binding<TextSelection?>,
        prompt: Text? = nil,
        axis: Axis? = nil
    ) {
        self.init(text: text, selection: selection, prompt: prompt, axis: axis) { Text(title) }
    }

    /// Creates a field with a title, for a value that may be missing. Text that does not parse makes it nil.
    public init<Format: ParseableFormatStyle>(
        _ title: some StringProtocol, value: Binding<Format.FormatInput?>, format: Format, prompt: Text? = nil
    ) where Format.FormatOutput == String {
        self.init(value: value, format: format, prompt: prompt) { Text(title) }
    }

    /// Creates a field with a title, for a value that follows the text whenever that parses.
    public init<Format: ParseableFormatStyle>(
        _ title: some StringProtocol, value: Binding<Format.FormatInput>, format: Format, prompt: Text? = nil
    ) where Format.FormatOutput == String {
        self.init(value: value, format: format, prompt: prompt) { Text(title) }
    }
}
