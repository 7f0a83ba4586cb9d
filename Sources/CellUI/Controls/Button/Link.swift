/// A control that leads to a URL. Its label is underlined and in the tint.
///
/// It is a hyperlink that the terminal can open, and pressing it calls the environment's `openURL`. Unless the app has
/// replaced that, it shows the address in an alert, with a button that copies it.
public struct Link<Label: View>: View {
    private let destination: URL
    private let label: Label
    @BuiltInState private var shownAddress: URL?
    @Environment(\.openURL) private var openURL: OpenURLAction

    /// Creates a link with any view as its label.
    public init(destination: URL, @ViewBuilder label: () -> Label) {
        self.destination = destination
        self.label = label()
    }

    /// The label, as a button.
    public var body: some View {
        Button {
            // The link presents the alert itself, which then has the link's environment.
            openURL.replacingDefault { shownAddress = $0 }(destination)
        } label: {
            label.underline().transformEnvironment(\.textDecoration) {
                $0 = TextDecoration(link: TextLink(url: destination, takesInput: false)).over($0)
            }
        }
        .buttonStyle(.borderless)
        .accessibilityAddTraits(.isLink)
        .modifier(AddressAlert(address: $shownAddress))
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
