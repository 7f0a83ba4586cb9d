/// A control that is on or off. A click, Return or Space changes it.
///
///     [✓] Wrap lines
///
/// In a `Form` the label comes first.
public struct Toggle<Label: View>: View {
    @Binding private var isOn: Bool
    private let label: Label
    @Environment(\.toggleAppearance) private var appearance: ToggleAppearance
    @Environment(\.isInForm) private var isInForm: Bool
    @Environment(\.layoutDirection) private var direction: LayoutDirection
    @Environment(\.menu) private var menu: MenuContext?

    /// Creates a toggle with any view as its label.
    public init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) {
        _isOn = isOn
        self.label = label()
    }

    /// The toggle in the inherited style.
    public var body: some View {
        if case .custom(let style) = appearance, menu == nil {
            style.erasedBody(ToggleStyleConfiguration(label: .init(label), isOn: $isOn))
                .environment(\.toggleAppearance, .checkbox)
                .stacked
                .keyboardFallback(role: .toggle, value: value, toggle)
        } else {
            Control(role: .toggle, value: value, action: toggle, face: face)
        }
    }

    private var value: String { isOn ? "on" : "off" }

    private func toggle() {
        menu?.dismissAll()
        isOn.toggle()
    }

    @ViewBuilder private func face(_ state: ControlState) -> some View {
        if menu != nil {
            HStack {
                Text(isOn ? "✓" : " ").foregroundStyle(.tint)
                label
            }
            .padding(.trailing, cells: 2).frame(maxWidth: .infinity, alignment: .leading).controlLook(state)
        } else if case .switch = appearance {
            lever.lineLimit(1).controlLook(state).labeled(label)
        } else if case .button = appearance {
            HStack {
                Text(isOn ? "●" : "○").foregroundStyle(isOn ? Color.accentColor : .secondary)
                label
            }
            .bracketed().controlLook(state)
        } else if isInForm {
            box.lineLimit(1).controlLook(state).labeled(label)
        } else {
            box.lineLimit(1).controlLook(state).captioned(label)
        }
    }

    private var box: Text {
        Text("[").dim() + Text(isOn ? "✓" : " ").bold().foregroundStyle(.tint) + Text("]").dim()
    }

    private var lever: Text {
        let parts: [String] = isOn ? ["━━", "●"] : ["○", "──"]
        return Text((direction == .leftToRight ? parts : parts.reversed()).joined())
            .foregroundStyle(isOn ? Color.accentColor : .secondary)
    }
}

extension Toggle where Label == Text {
    /// Creates a toggle with a title.
    public init(_ title: some StringProtocol, isOn: Binding<Bool>) {
        self.init(isOn: isOn) { Text(title) }
    }
}

extension Toggle where Label == ToggleStyleConfiguration.Label {
    /// Creates the toggle that a style was asked to show, for the style to add to.
    public init(_ configuration: ToggleStyleConfiguration) {
        self.init(isOn: configuration.$isOn) { configuration.label }
    }
}
