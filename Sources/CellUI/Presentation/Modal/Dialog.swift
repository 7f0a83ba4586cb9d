/// The box of an alert or a confirmation dialog.
struct Dialog<Message: View, Actions: View>: View {
    enum Kind {
        case alert, choice
    }

    let kind: Kind
    let title: Text?
    let message: Message
    let actions: Actions

    /// Those of the app's buttons, once they have been laid out.
    @State private var roles: [ButtonRole?]?
    @FocusState private var isCancelFocused: Bool

    var body: some View {
        DialogLayout {
            VStack {
                if title?.string.isEmpty == false { title?.bold() }
                message
            }
            .multilineTextAlignment(.center)
            .fixedSize(horizontal: false, vertical: true)
            .scrollingOverflow()
            DialogButtonsLayout(isColumn: kind == .choice) {
                actions
                if let addedButton {
                    Button(addedButton, role: .cancel) {}.transformPreference(Roles.self) { $0 = [] }
                }
            }
            .environment(
                \.imposedButtonAppearance, .primitive(AnswerStyle(isCancelFocused: $isCancelFocused))
            )
            .onPreferenceChange(Roles.self) { newRoles in
                if roles == nil, newRoles.first == .destructive { isCancelFocused = true }
                roles = newRoles
            }
            .scrollingOverflow()
        }
        .modalBox()
    }

    private var addedButton: String? {
        guard let roles, !roles.contains(.cancel) else { return nil }
        return kind == .choice || roles.contains(.destructive) ? "Cancel" : roles.isEmpty ? "OK" : nil
    }
}

private struct Roles: PreferenceKey {
    static var defaultValue: [ButtonRole?] { [] }

    static func reduce(value: inout [ButtonRole?], nextValue: () -> [ButtonRole?]) {
        value += nextValue()
    }
}

private struct AnswerStyle: PrimitiveButtonStyle {
    let isCancelFocused: FocusState<Bool>.Binding
    @Environment(\.dismiss) private var dismiss: DismissAction

    func makeBody(configuration: Configuration) -> some View {
        let button: some View = Button(role: configuration.role) {
            configuration.trigger()
            dismiss()
        } label: {
            HStack { configuration.label }.lineLimit(1).frame(maxColumns: DialogButtonsLayout.widestButton)
        }
        .environment(\.imposedButtonAppearance, nil)
        .preference(key: Roles.self, value: [configuration.role])
        if configuration.role == .cancel {
            button.focused(isCancelFocused).shortcut(.cancelAction) {
                configuration.trigger()
                dismiss()
            }
        } else {
            button
        }
    }
}

extension EnvironmentValues {
    private struct ImposedAppearanceKey: EnvironmentKey {
        static var defaultValue: ButtonAppearance? { nil }
    }

    /// Overrides every `buttonStyle`, so that a dialog's buttons close it however they are styled.
    var imposedButtonAppearance: ButtonAppearance? {
        get { self[ImposedAppearanceKey.self] }
        set {
            self[ImposedAppearanceKey.self] = newValue
            buttonAppearance = newValue ?? .bordered
        }
    }
}
