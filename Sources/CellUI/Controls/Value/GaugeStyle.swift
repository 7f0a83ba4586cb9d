/// A look for gauges.
@MainActor @preconcurrency public protocol GaugeStyle {
    /// The type of the result.
    associatedtype Body: View

    /// What the style is told about a gauge.
    typealias Configuration = GaugeStyleConfiguration

    /// The view for a gauge.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a `GaugeStyle` is told about a gauge.
public struct GaugeStyleConfiguration {
    /// The type of the label.
    public typealias Label = _StyleContent
    /// The type of the value's label.
    public typealias CurrentValueLabel = _StyleContent
    /// The type of the lower bound's label.
    public typealias MinimumValueLabel = _StyleContent
    /// The type of the upper bound's label.
    public typealias MaximumValueLabel = _StyleContent

    /// Where the value lies in its range, from 0 to 1.
    public var value: Double
    /// What is measured.
    public var label: Label
    /// The value, in words.
    public var currentValueLabel: CurrentValueLabel?
    /// The lower bound, in words.
    public var minimumValueLabel: MinimumValueLabel?
    /// The upper bound, in words.
    public var maximumValueLabel: MaximumValueLabel?

    @MainActor fileprivate func face(_ track: Track.Kind?) -> some View {
        GaugeFace(
            track: track, fraction: value.clampedFraction, label: label, current: currentValueLabel,
            minimum: minimumValueLabel, maximum: maximumValueLabel)
    }
}

extension GaugeStyle {
    func erasedBody(_ configuration: Configuration) -> AnyView {
        AnyView(StyleBody(style: self) { $0.makeBody(configuration: configuration) })
    }
}

extension EnvironmentValues {
    private struct GaugeStyleKey: EnvironmentKey {
        static var defaultValue: (any GaugeStyle)? { nil }
    }

    var gaugeStyle: (any GaugeStyle)? {
        get { self[GaugeStyleKey.self] }
        set { self[GaugeStyleKey.self] = newValue }
    }
}

extension View {
    /// Sets the style of the gauges in this view.
    public func gaugeStyle(_ style: some GaugeStyle) -> some View { environment(\.gaugeStyle, style) }
}

/// A row of squares.
public struct DefaultGaugeStyle: GaugeStyle {
    /// Creates the style.
    public init() {}

    /// The gauge in this style.
    public func makeBody(configuration: Configuration) -> some View { configuration.face(.meter) }
}

extension GaugeStyle where Self == DefaultGaugeStyle {
    /// A row of squares.
    public static var automatic: Self { Self() }
}

/// A solid bar.
public struct LinearCapacityGaugeStyle: GaugeStyle {
    /// Creates the style.
    public init() {}

    /// The gauge in this style.
    public func makeBody(configuration: Configuration) -> some View { configuration.face(.bar) }
}

extension GaugeStyle where Self == LinearCapacityGaugeStyle {
    /// A solid bar.
    public static var linearCapacity: Self { Self() }
}

/// A row of squares.
public struct AccessoryLinearCapacityGaugeStyle: GaugeStyle {
    /// Creates the style.
    public init() {}

    /// The gauge in this style.
    public func makeBody(configuration: Configuration) -> some View { configuration.face(.meter) }
}

extension GaugeStyle where Self == AccessoryLinearCapacityGaugeStyle {
    /// A row of squares.
    public static var accessoryLinearCapacity: Self { Self() }
}

/// A line with a mark at the value.
public struct AccessoryLinearGaugeStyle: GaugeStyle {
    /// Creates the style.
    public init() {}

    /// The gauge in this style.
    public func makeBody(configuration: Configuration) -> some View { configuration.face(.knob) }
}

extension GaugeStyle where Self == AccessoryLinearGaugeStyle {
    /// A line with a mark at the value.
    public static var accessoryLinear: Self { Self() }
}

/// A pie in one cell.
public struct AccessoryCircularGaugeStyle: GaugeStyle {
    /// Creates the style.
    public init() {}

    /// The gauge in this style.
    public func makeBody(configuration: Configuration) -> some View { configuration.face(nil) }
}

extension GaugeStyle where Self == AccessoryCircularGaugeStyle {
    /// A pie in one cell.
    public static var accessoryCircular: Self { Self() }
}

/// A pie in one cell.
public struct AccessoryCircularCapacityGaugeStyle: GaugeStyle {
    /// Creates the style.
    public init() {}

    /// The gauge in this style.
    public func makeBody(configuration: Configuration) -> some View { configuration.face(nil) }
}

extension GaugeStyle where Self == AccessoryCircularCapacityGaugeStyle {
    /// A pie in one cell.
    public static var accessoryCircularCapacity: Self { Self() }
}
