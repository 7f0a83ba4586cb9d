/// A button that pushes a screen onto the ``NavigationStack`` around it. Outside one it is disabled.
///
///     Inbox ›
///
/// In a ``List`` or a ``Form`` it fills its row, with the arrow at the end.
public struct NavigationLink<Label: View, Destination: View>: View {
    private let destination: Destination?
    private let value: AnyHashable?
    private let label: Label
    @BuiltInState private var route: Route = Route()
    @Environment(\.navigationScreen) private var screen: ScreenNode?
    @Environment(\.buttonAppearance) private var appearance: ButtonAppearance
    @Environment(\.stylesSections) private var isRow: Bool

    /// Creates a link to a view.
    public init(@ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
        self.init(destination: destination(), label: label)
    }

    /// Creates a link to a view.
    public init(destination: Destination, @ViewBuilder label: () -> Label) {
        (self.destination, value, self.label) = (destination, nil, label())
    }

    /// Creates a link that adds `value` to the stack's path. With nil it is disabled.
    public init<Value: Hashable>(value: Value?, @ViewBuilder label: () -> Label) where Destination == Never {
        (destination, self.value, self.label) = (nil, value.map { AnyHashable($0) }, label())
    }

    /// The label and an arrow, unless a `buttonStyle` says otherwise.
    public var body: some View {
        let isUnstyled: Bool = if case .bordered = appearance { true } else { false }
        Button(action: push) {
            let arrow: Text = Text("›").foregroundStyle(.secondary)
            if isUnstyled, isRow {
                HStack { label }.frame(maxWidth: .infinity, alignment: .leading)
                // The last cell is the scroll indicator's.
                arrow.padding(.trailing)
            } else {
                label
                if isUnstyled { arrow }
            }
        }
        .environment(\.buttonAppearance, isUnstyled ? .plain : appearance)
        .disabled(screen == nil || destination == nil && value == nil)
        .reporting(for: route) { _ in route.view = destination.map { AnyView($0) } }
    }

    private func push() {
        if let value { screen?.push(value) } else { screen?.push(route) }
    }
}

extension NavigationLink where Label == Text {
    /// Creates a titled link to a view.
    public init(_ title: some StringProtocol, @ViewBuilder destination: () -> Destination) {
        self.init(destination: destination) { Text(title) }
    }

    /// Creates a titled link to a view.
    public init(_ title: some StringProtocol, destination: Destination) {
        self.init(destination: destination) { Text(title) }
    }

    /// Creates a titled link that adds `value` to the stack's path. With nil it is disabled.
    public init<Value: Hashable>(_ title: some StringProtocol, value: Value?) where Destination == Never {
        self.init(value: value) { Text(title) }
    }
}
