/// A place to edit a long text. It takes the size that it is offered, wraps at words and scrolls.
///
/// Return breaks the line, with CRLF if the text's first line ends so. Tab moves the focus on.
///
///     TextEditor(text: $code).textEditorLineNumbers().textEditorIndent("    ").textEditorWrapping(false)
public struct TextEditor: View {
    private let text: Binding<String>
    private var selection: Binding<TextSelection?>?

    /// Creates an editor.
    public init(text: Binding<String>) {
        self.text = text
    }

    /// Creates an editor whose selection the app can read and set.
    public init(text: Binding<String>, selection: Binding<TextSelection?>) {
        self.text = text
        self.selection = selection
    }

    /// The editor.
    public var body: some View { TextInput(kind: .editor, text: text, selection: selection) {} }
}
