import CellGrid

/// A control that picks a value from a range, by a click, a drag or keys. It takes the width on offer.
///
///     Volume ━━━━━━━●──────
///
/// The left and right arrows, `-` and `+` move by a step, or a twentieth of the range if there is none. With Shift
/// the arrows move by a tenth of the range, and Home and End go to its ends.
public struct Slider<Label: View, ValueLabel: View>: View {
    @Binding private var value: Double
    private let scale: Scale
    private let label: Label
    private let minimumLabel: ValueLabel
    private let maximumLabel: ValueLabel
    private let onEditingChanged: (Bool) -> Void
    @Environment(\.layoutDirection) private var direction: LayoutDirection

    /// Creates a slider with a label, and labels for its ends.
    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
        @ViewBuilder label: () -> Label, @ViewBuilder minimumValueLabel: () -> ValueLabel,
        @ViewBuilder maximumValueLabel: () -> ValueLabel,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where Value.Stride: BinaryFloatingPoint {
        _value = value[dynamicMember: \.asDouble]
        scale = Scale(bounds, step: step.map { Double($0) })
        self.label = label()
        minimumLabel = minimumValueLabel()
        maximumLabel = maximumValueLabel()
        self.onEditingChanged = onEditingChanged
    }

    /// The track, after the label.
    public var body: some View {
        Control(role: .slider, value: String(value), onKey: handle) { state in
            Track(kind: .knob, fraction: scale.fraction(of: value), state: state)
                .responder(ResponderActions(onMouse: handle))
                .scaled(from: minimumLabel, to: maximumLabel)
                .labeled(label)
        }
    }

    private func handle(_ press: KeyPress) -> Bool {
        let plain = KeyPress(key: press.key, modifiers: press.modifiers.subtracting(.shift))
        let next: Double?
        if let adjustment = plain.adjustment(in: direction) {
            next = scale.value(after: value, up: adjustment > 0, isLeap: plain != press && !press.isTyping)
        } else if press.modifiers.isEmpty, press.key == .home || press.key == .end {
            next = scale.value(at: press.key == .home ? 0 : 1)
        } else {
            return false
        }
        onEditingChanged(true)
        move(to: next)
        onEditingChanged(false)
        return true
    }

    private func handle(_ mouse: MouseReport, in track: GridRect) -> Bool {
        switch mouse.action {
        case .press(.left): onEditingChanged(true)
        case .drag(.left): break
        case .release:
            onEditingChanged(false)
            return true
        default: return false
        }
        let x: Int = mouse.position.x
        let distance: Int = direction == .leftToRight ? x - track.minX : track.maxX - 1 - x
        move(to: scale.value(at: Double(distance) / Double(max(track.width - 1, 1))))
        return true
    }

    private func move(to next: Double?) {
        if let next, next != value { value = next }
    }
}

extension Slider where ValueLabel == EmptyView {
    /// Creates a slider with a label.
    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
        @ViewBuilder label: () -> Label, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where Value.Stride: BinaryFloatingPoint {
        self.init(
            value: value, in: bounds, step: step, label: label, minimumValueLabel: { EmptyView() },
            maximumValueLabel: { EmptyView() }, onEditingChanged: onEditingChanged)
    }
}

extension Slider where Label == EmptyView, ValueLabel == EmptyView {
    /// Creates a slider that is only a track.
    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where Value.Stride: BinaryFloatingPoint {
        self.init(
            value: value, in: bounds, step: step, label: { EmptyView() }, onEditingChanged: onEditingChanged)
    }
}

extension BinaryFloatingPoint {
    fileprivate var asDouble: Double {
        get { Double(self) }
        set { self = Self(newValue).tidied }
    }
}
