// Effects on pixels that carry meaning, and so warn that they are dropped.

/// How colours combine with those behind them. Cells only ever use `normal`.
public enum BlendMode: Hashable, Sendable {
    /// Modes that mix colours channel by channel.
    case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight
    /// Modes that subtract colours, or swap their hue, saturation or brightness.
    case difference, exclusion, hue, saturation, color, luminosity
    /// Modes that mask or add.
    case sourceAtop, destinationOver, destinationOut, plusDarker, plusLighter
}

extension View {
    /// Has no effect, and warns of that.
    @available(
        *, deprecated, message: "Characters cannot be blurred, so they stay readable. Use opacity or hidden."
    )
    public func blur(radius: CGFloat, opaque: Bool = false) -> some View { self }

    /// Has no effect, and warns of that.
    @available(
        *, deprecated,
        message: "Cells do not blend in other ways, so this has no effect. Use opacity."
    )
    public func blendMode(_ blendMode: BlendMode) -> some View { self }

    /// Has no effect, and warns of that.
    @available(
        *, deprecated,
        message: "Frames are not matched, so each view keeps its own. Switch an AnyLayout to move views."
    )
    public func matchedGeometryEffect(
        id: some Hashable, in namespace: Namespace.ID, anchor: UnitPoint = .center, isSource: Bool = true
    ) -> some View { self }

    /// Has no effect, and warns of that.
    @available(
        *, deprecated,
        message: "Frames are not matched, so each view keeps its own. Switch an AnyLayout to move views."
    )
    public func matchedGeometryEffect(
        id: some Hashable, in namespace: Namespace.ID, properties: MatchedGeometryProperties,
        anchor: UnitPoint = .center, isSource: Bool = true
    ) -> some View { self }
}

/// The parts of a frame that `matchedGeometryEffect` would match.
public struct MatchedGeometryProperties: OptionSet, Sendable {
    /// One bit for each part.
    public let rawValue: UInt32

    /// Creates a set from its bits.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// The position.
    public static var position: Self { Self(rawValue: 1) }
    /// The size.
    public static var size: Self { Self(rawValue: 2) }
    /// Both.
    public static var frame: Self { [.position, .size] }
}

extension VisualEffect {
    /// Has no effect, and warns of that.
    @available(*, deprecated, message: "Characters cannot be blurred, so they stay readable. Use opacity.")
    public func blur(radius: CGFloat, opaque: Bool = false) -> EmptyVisualEffect { _effects }

    /// Has no effect, and warns of that.
    @available(
        *, deprecated, message: "Cells do not blend in other ways, so this has no effect. Use opacity."
    )
    public func blendMode(_ blendMode: BlendMode) -> EmptyVisualEffect { _effects }
}

extension ShapeStyle {
    /// Has no effect, and warns of that.
    @available(
        *, deprecated, message: "Cells do not blend in other ways, so this has no effect. Use opacity."
    )
    @_disfavoredOverload
    public func blendMode(_ mode: BlendMode) -> some ShapeStyle { self }
}

extension GraphicsContext {
    /// How colours combine with those behind them.
    public typealias BlendMode = CellUI.BlendMode

    /// Always `normal`. Setting it has no effect, and warns of that.
    @available(
        *, deprecated, message: "Cells do not blend in other ways, so this has no effect. Use opacity."
    )
    public var blendMode: BlendMode {
        get { .normal }
        set {}
    }
}

extension GraphicsContext.Filter {
    /// Has no effect: a shadow is finer than a cell.
    public static func shadow(color: Color = .black, radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0) -> Self
    {
        Self(colorFilter: nil)
    }

    /// Has no effect, and warns of that.
    @available(*, deprecated, message: "Cells cannot be blurred, so this has no effect.")
    public static func blur(radius: CGFloat) -> Self { Self(colorFilter: nil) }

    /// Has no effect, and warns of that.
    @available(*, deprecated, message: "Cells have no soft edges to sharpen, so this has no effect.")
    public static func alphaThreshold(min: Double, max: Double = 1, color: Color = .black) -> Self {
        Self(colorFilter: nil)
    }
}
