/// A control that runs an action when it is clicked, or when Return or Space is pressed on it.
///
///     [ Save ]
public struct Button<Label: View>: View {
    private let role: ButtonRole?
    private let action: @MainActor () -> Void
    private let label: Label
    @Environment(\.buttonAppearance) private var appearance: ButtonAppearance
    @Environment(\.menu) private var menu: MenuContext?

    /// Creates a button with any view as its label.
    @preconcurrency public init(
        role: ButtonRole? = nil, action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label
    ) {
        self.role = role
        self.action = action
        self.label = label()
    }

    /// The button in the inherited style.
    public var body: some View {
        if case .primitive(let style) = appearance {
            style.erasedBody(
                PrimitiveButtonStyleConfiguration(role: role, label: .init(label), action: action)
            )
            .environment(\.buttonAppearance, .bordered)
            .stacked
            .keyboardFallback(role: .button, trigger)
        } else {
            Control(role: .button, action: trigger) { state in
                ButtonFace(appearance: appearance, role: role, state: state, label: label).controlLook(state)
            }
        }
    }

    private func trigger() {
        menu?.dismissAll()
        action()
    }
}

extension Button where Label == Text {
    /// Creates a button with a title.
    @preconcurrency public init(
        _ title: some StringProtocol, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void
    ) {
        self.init(role: role, action: action) { Text(title) }
    }
}

extension Button where Label == PrimitiveButtonStyleConfiguration.Label {
    /// Creates the button that a primitive style was asked to show, for the style to add to.
    public init(_ configuration: PrimitiveButtonStyleConfiguration) {
        self.init(role: configuration.role, action: configuration.action) { configuration.label }
    }
}

/// What a button is for.
public struct ButtonRole: Equatable, Sendable {
    private enum Kind {
        case destructive, cancel, confirm, close
    }

    private let kind: Kind

    /// It deletes something or cannot be undone. The built-in styles show it in red.
    public static let destructive: ButtonRole = ButtonRole(kind: .destructive)
    /// It accepts what the user has entered.
    public static let confirm: ButtonRole = ButtonRole(kind: .confirm)
    /// It closes something without losing anything.
    public static let close: ButtonRole = ButtonRole(kind: .close)
    /// It abandons what is going on.
    public static let cancel: ButtonRole = ButtonRole(kind: .cancel)
}
