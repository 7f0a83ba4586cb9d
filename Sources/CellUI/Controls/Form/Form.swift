/// A scrolling column of controls whose labels line up.
///
///     Sound ────────────────
///     Volume  ━━━━━━━●──────
///     Mute    [ ]
///
/// The labels' column is as wide as the widest of them, up to half of the form. Sections are a row apart, and a rule
/// follows each header.
public struct Form<Content: View>: View {
    private let content: Content
    @Environment(\.formStyle) private var style: (any FormStyle)?

    /// Creates a form of the given rows and sections.
    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    /// The rows in the inherited style.
    public var body: some View {
        if let style {
            style.erasedBody(FormStyleConfiguration(content: .init(rows: AnyView(content))))
                .environment(\.formStyle, nil).stacked
        } else {
            FormFace(content: content)
        }
    }
}

extension Form where Content == FormStyleConfiguration.Content {
    /// Creates the form that a style was asked to show, for the style to add to.
    public init(_ configuration: FormStyleConfiguration) {
        self.init { configuration.content }
    }
}

private struct FormFace<Content: View>: View {
    let content: Content

    var body: some View {
        ScrollView {
            FormLayout().callAsFunction { content.wrapped(in: FormRowNode.self, ()) }
                .labelColumn()
                .padding(.horizontal)
        }
        .controlLook([])
        .environment(\.isInForm, true)
        .environment(\.stylesSections, true)
    }
}

extension EnvironmentValues {
    private struct IsInFormKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    /// Whether controls should put their labels first, for a form to line up.
    var isInForm: Bool {
        get { self[IsInFormKey.self] }
        set { self[IsInFormKey.self] = newValue }
    }
}
