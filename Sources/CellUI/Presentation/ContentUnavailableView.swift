/// Says, in the middle of its room, why there is nothing to show.
///
///          ✉ No Mail
///     New mail appears here.
public struct ContentUnavailableView<Label: View, Description: View, Actions: View>: View {
    private let label: Label
    private let description: Description
    private let actions: Actions

    /// Creates the view from a heading, an explanation and some buttons.
    public init(
        @ViewBuilder label: () -> Label, @ViewBuilder description: () -> Description = { EmptyView() },
        @ViewBuilder actions: () -> Actions = { EmptyView() }
    ) {
        (self.label, self.description, self.actions) = (label(), description(), actions())
    }

    /// The three parts, one under another.
    public var body: some View {
        VStack {
            label.bold()
            description.foregroundStyle(.secondary)
            if Actions.self != EmptyView.self { VStack { actions }.padding(.top) }
        }
        .multilineTextAlignment(.center)
        .padding(.horizontal)
        .frame(maxWidth: .infinity, maxHeight: .infinity)
    }
}

extension ContentUnavailableView
where Label == CellUI.Label<Text, Image>, Description == Text?, Actions == EmptyView {
    /// Creates the view with a title and a symbol.
    public init(_ title: LocalizedStringKey, systemImage name: String, description: Text? = nil) {
        self.init(Text(title), Image(systemName: name), description)
    }

    /// Creates the view with a title and a symbol.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage name: String, description: Text? = nil) {
        self.init(Text(title), Image(systemName: name), description)
    }

    /// Creates the view with a title and a named image.
    public init(_ title: some StringProtocol, image name: String, description: Text? = nil) {
        self.init(Text(title), Image(name), description)
    }

    /// Says that a search has found nothing.
    public static var search: Self { search(text: "") }

    /// Says that a search for some text has found nothing.
    public static func search(text: String) -> Self {
        Self(
            text.isEmpty ? "No Results" : "No Results for “\(text)”" as String,
            systemImage: "magnifyingglass",
            description: Text(verbatim: "Check the spelling, or try other words."))
    }

    private init(_ title: Text, _ image: Image, _ description: Text?) {
        self.init(label: { Label(title: { title }, icon: { image }) }, description: { description })
    }
}
