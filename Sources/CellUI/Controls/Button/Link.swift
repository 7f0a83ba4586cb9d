/// A control that leads to a URL. Its label is underlined and in the tint.
///
/// The user may be at another machine than the app, so pressing it starts no browser. It shows the address in an
/// alert, where the terminal can open it, with a button that copies it.
public struct Link<Label: View>: View {
    private let destination: URL
    private let label: Label
    @State private var isShowingAddress: Bool = false
    @Environment(\.copyToClipboard) private var copy: CopyToClipboardAction

    /// Creates a link with any view as its label.
    public init(destination: URL, @ViewBuilder label: () -> Label) {
        self.destination = destination
        self.label = label()
    }

    /// The label, as a button.
    public var body: some View {
        Button {
            isShowingAddress = true
        } label: {
            label.underline()
        }
        .buttonStyle(.borderless)
        .accessibilityAddTraits(.isLink)
        .alert(destination.absoluteString, isPresented: $isShowingAddress) {
            Button("Copy") { copy(destination.absoluteString) }
            Button("Cancel", role: .cancel) {}
        }
    }
}

extension Link where Label == Text {
    /// Creates a link with a title.
    public init(_ title: some StringProtocol, destination: URL) {
        self.init(destination: destination) { Text(title) }
    }

    /// Takes its title from a key.
    @_disfavoredOverload
    public init(_ title: LocalizedStringKey, destination: URL) {
        self.init(title.string, destination: destination)
    }
}
