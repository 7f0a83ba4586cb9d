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
    @Environment(\.selectsRows) private var isSelectableRow: Bool
    private var isActive: Binding<Bool>?
    @Environment(\.followsIOSConventions) private var followsIOSConventions: Bool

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

    /// Creates a link whose screen is pushed while `isActive` is true. With an empty label it shows nothing.
    public init(destination: Destination, isActive: Binding<Bool>, @ViewBuilder label: () -> Label) {
        self.init(destination: destination, label: label)
        self.isActive = isActive
    }

    /// The label and an arrow, unless a `buttonStyle` says otherwise.
    public var body: some View {
        if let isActive {
            HStack { if Label.self != EmptyView.self { button } }
                .navigationDestination(isPresented: isActive) { destination }
        } else if isSelectableRow, let value, screen?.linkColumn != nil {
            // In a split view's selecting list, the value is what the row selects.
            HStack { label }.tag(value)
        } else {
            button
        }
    }

    @ViewBuilder private var button: some View {
        let isUnstyled: Bool = if case .bordered = appearance { true } else { false }
        Button(action: push) {
            let arrow: Text = Text("›").foregroundStyle(.secondary)
            if isUnstyled, isRow {
                HStack { label }.frame(maxWidth: .infinity, alignment: .leading)
                // The last cell is the scroll indicator's.
                arrow.padding(.trailing)
            } else if isUnstyled, followsIOSConventions {
                HStack { label }.followedByArrow()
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
        if let isActive { return isActive.wrappedValue = true }
        screen?.followLink(to: value.map(ScreenNode.Source.value) ?? .route(route))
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
