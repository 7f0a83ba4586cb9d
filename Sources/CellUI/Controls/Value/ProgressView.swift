/// Shows how far some work has got, as a bar that takes the width on offer, or as a spinner if that is not known.
///
///     Copying ███████▌░░░░░░
///     ⠋ Connecting
///
/// A spinner costs nothing while it is off screen.
public struct ProgressView<Label: View, CurrentValueLabel: View>: View {
    private let fraction: Double?
    private let label: Label?
    private let currentValueLabel: CurrentValueLabel?
    @Environment(\.progressViewStyle) private var style: (any ProgressViewStyle)?

    private init(fraction: Double?, label: Label?, currentValueLabel: CurrentValueLabel?) {
        self.fraction = fraction
        self.label = Label.self == EmptyView.self ? nil : label
        self.currentValueLabel = CurrentValueLabel.self == EmptyView.self ? nil : currentValueLabel
    }

    /// Creates a bar for `value` out of `total`, or a spinner if `value` is nil. Values outside that range are cut to it.
    public init<Value: BinaryFloatingPoint>(
        value: Value?, total: Value = 1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel
    ) {
        self.init(
            fraction: value.map { total > 0 ? Double($0 / total).clampedFraction : 0 }, label: label(),
            currentValueLabel: currentValueLabel())
    }

    /// The progress in the inherited style.
    public var body: some View {
        if let style {
            style.erasedBody(
                ProgressViewStyleConfiguration(
                    fractionCompleted: fraction, label: label.map { .init($0) },
                    currentValueLabel: currentValueLabel.map { .init($0) })
            )
            .environment(\.progressViewStyle, nil).stacked
        } else {
            ProgressFace(
                isLinear: fraction != nil, fraction: fraction, label: label, current: currentValueLabel)
        }
    }
}

extension ProgressView where CurrentValueLabel == EmptyView {
    /// Creates a spinner.
    public init() where Label == EmptyView {
        self.init(fraction: nil, label: nil, currentValueLabel: nil)
    }

    /// Creates a spinner with any view as its label.
    public init(@ViewBuilder label: () -> Label) {
        self.init(fraction: nil, label: label(), currentValueLabel: nil)
    }

    /// Creates a spinner with a title.
    public init(_ title: some StringProtocol) where Label == Text {
        self.init { Text(title) }
    }

    /// Creates a bar, or a spinner if `value` is nil.
    public init<Value: BinaryFloatingPoint>(value: Value?, total: Value = 1) where Label == EmptyView {
        self.init(value: value, total: total) { EmptyView() }
    }

    /// Creates a bar with any view as its label, or a spinner if `value` is nil.
    public init<Value: BinaryFloatingPoint>(value: Value?, total: Value = 1, @ViewBuilder label: () -> Label)
    {
        self.init(value: value, total: total, label: label) { EmptyView() }
    }

    /// Creates a bar with a title, or a spinner if `value` is nil.
    public init<Value: BinaryFloatingPoint>(_ title: some StringProtocol, value: Value?, total: Value = 1)
    where Label == Text {
        self.init(value: value, total: total) { Text(title) }
    }
}

extension ProgressView where Label == _StyleContent, CurrentValueLabel == _StyleContent {
    /// Creates the progress view that a style was asked to show, for the style to add to.
    public init(_ configuration: ProgressViewStyleConfiguration) {
        self.init(
            fraction: configuration.fractionCompleted, label: configuration.label,
            currentValueLabel: configuration.currentValueLabel)
    }
}

/// A bar or a dial, with its labels.
struct ProgressFace<Label: View, Current: View>: View {
    let isLinear: Bool
    let fraction: Double?
    let label: Label
    let current: Current?
    @Environment(\.isInForm) private var isInForm: Bool

    private var dial: some View { Dial(fraction: fraction).scaled(current: current) }

    var body: some View {
        Group {
            if isLinear {
                Track(kind: .bar, fraction: fraction).scaled(current: current).labeled(label)
            } else if isInForm {
                dial.labeled(label)
            } else {
                dial.captioned(label)
            }
        }
        .controlLook([])
    }
}
