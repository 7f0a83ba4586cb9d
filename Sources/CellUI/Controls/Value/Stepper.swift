/// A control that raises or lowers a value, by a click, the left and right arrows, or `-` and `+`.
///
///     Copies: 3 [-][+]
///
/// A value stops at its bounds, and at the limits of its type.
public struct Stepper<Label: View>: View {
    private let label: Label

    /// The action that moves the value up or down, if it can move that way.
    private let action: (_ up: Bool) -> (() -> Void)?
    private let onEditingChanged: (Bool) -> Void
    private var reading: (() -> String)?
    @Environment(\.layoutDirection) private var direction: LayoutDirection

    /// Creates a stepper that runs actions. One that is nil disables its half.
    public init(
        @ViewBuilder label: () -> Label, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.label = label()
        action = { $0 ? onIncrement : onDecrement }
        self.onEditingChanged = onEditingChanged
    }

    private init<Value: Strideable>(
        _ value: Binding<Value>, _ bounds: ClosedRange<Value>?, _ step: Value.Stride, _ label: Label,
        _ onEditingChanged: @escaping (Bool) -> Void
    ) {
        self.label = label
        action = { up in
            value.wrappedValue.stepped(by: step, up: up, in: bounds).map { next in
                { value.wrappedValue = next }
            }
        }
        self.onEditingChanged = onEditingChanged
    }

    /// The two halves, after the label.
    public var body: some View {
        Control(role: .stepper, value: reading?() ?? "", onKey: handle) { state in
            PartsRow().callAsFunction {
                HStack(spacing: 0) {
                    half(up: false, in: state)
                    half(up: true, in: state)
                }
                .frame(minWidth: 0).clipped()
                Text(reading?() ?? "")
            }
            .lineLimit(1)
            .labeled(label)
        }
    }

    private func half(up: Bool, in state: ControlState) -> some View {
        let whole: ControlState = state.union(.disabled.when(action(up) == nil))
        return Control(role: .button, acceptsFocus: false, action: { step(up: up) }) { own in
            (Text("[").dim() + Text(up ? "+" : "-") + Text("]").dim()).controlLook(whole.union(own))
        }
        .accessibilityLabel(up ? "Increment" : "Decrement")
    }

    private func handle(_ press: KeyPress) -> Bool {
        guard let adjustment = press.adjustment(in: direction) else { return false }
        step(up: adjustment > 0)
        return true
    }

    private func step(up: Bool) {
        guard let action = action(up) else { return }
        onEditingChanged(true)
        action()
        onEditingChanged(false)
    }
}

extension Stepper {
    /// Creates a stepper for a value with no bounds.
    public init<Value: Strideable>(
        value: Binding<Value>, step: Value.Stride = 1, @ViewBuilder label: () -> Label,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(value, nil, step, label(), onEditingChanged)
    }

    /// Creates a stepper for a value within bounds.
    public init<Value: Strideable>(
        value: Binding<Value>, in bounds: ClosedRange<Value>, step: Value.Stride = 1,
        @ViewBuilder label: () -> Label, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(value, bounds, step, label(), onEditingChanged)
    }

    /// Creates a stepper that also shows its value.
    public init<Format: ParseableFormatStyle>(
        value: Binding<Format.FormatInput>, in bounds: ClosedRange<Format.FormatInput>? = nil,
        step: Format.FormatInput.Stride = 1, format: Format, @ViewBuilder label: () -> Label,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where Format.FormatInput: Strideable, Format.FormatOutput == String {
        self.init(value, bounds, step, label(), onEditingChanged)
        reading = { format.format(value.wrappedValue) }
    }
}

extension Stepper where Label == Text {
    /// Creates a stepper with a title that runs actions. One that is nil disables its half.
    public init(
        _ title: some StringProtocol, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(
            label: { Text(title) }, onIncrement: onIncrement, onDecrement: onDecrement,
            onEditingChanged: onEditingChanged)
    }

    /// Creates a stepper with a title, for a value with no bounds.
    public init<Value: Strideable>(
        _ title: some StringProtocol, value: Binding<Value>, step: Value.Stride = 1,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(value, nil, step, Text(title), onEditingChanged)
    }

    /// Creates a stepper with a title, for a value within bounds.
    public init<Value: Strideable>(
        _ title: some StringProtocol, value: Binding<Value>, in bounds: ClosedRange<Value>,
        step: Value.Stride = 1,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(value, bounds, step, Text(title), onEditingChanged)
    }

    /// Creates a stepper with a title that also shows its value.
    public init<Format: ParseableFormatStyle>(
        _ title: some StringProtocol, value: Binding<Format.FormatInput>,
        in bounds: ClosedRange<Format.FormatInput>? = nil, step: Format.FormatInput.Stride = 1,
        format: Format,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where Format.FormatInput: Strideable, Format.FormatOutput == String {
        self.init(
            value: value, in: bounds, step: step, format: format, label: { Text(title) },
            onEditingChanged: onEditingChanged)
    }
}
