/// A gradient that sweeps clockwise round a point, where an angle of zero points right.
public struct AngularGradient: ShapeStyle {
    private let gradient: Gradient
    private let center: UnitPoint
    private let startAngle: Angle
    private let endAngle: Angle

    /// Spreads a gradient between two angles, or over a whole turn if they are equal.
    public init(gradient: Gradient, center: UnitPoint, startAngle: Angle, endAngle: Angle) {
        self.gradient = gradient
        self.center = center
        self.startAngle = startAngle
        self.endAngle = endAngle
    }

    /// Spreads evenly spaced colours between two angles, or over a whole turn if they are equal.
    public init(colors: [Color], center: UnitPoint, startAngle: Angle, endAngle: Angle) {
        self.init(
            gradient: Gradient(colors: colors), center: center, startAngle: startAngle, endAngle: endAngle)
    }

    /// Spreads colours at chosen places between two angles, or over a whole turn if they are equal.
    public init(stops: [Gradient.Stop], center: UnitPoint, startAngle: Angle, endAngle: Angle) {
        self.init(
            gradient: Gradient(stops: stops), center: center, startAngle: startAngle, endAngle: endAngle)
    }

    /// Spreads a gradient over a whole turn.
    public init(gradient: Gradient, center: UnitPoint, angle: Angle = .zero) {
        self.init(gradient: gradient, center: center, startAngle: angle, endAngle: angle)
    }

    /// Spreads evenly spaced colours over a whole turn.
    public init(colors: [Color], center: UnitPoint, angle: Angle = .zero) {
        self.init(gradient: Gradient(colors: colors), center: center, angle: angle)
    }

    /// Spreads colours at chosen places over a whole turn.
    public init(stops: [Gradient.Stop], center: UnitPoint, angle: Angle = .zero) {
        self.init(gradient: Gradient(stops: stops), center: center, angle: angle)
    }

    /// For the engine.
    public var _ink: _Ink {
        gradient.ink { cell in
            let sweep: Double = startAngle == endAngle ? 2 * .pi : endAngle.radians - startAngle.radians
            let offset: CGVector = cell.offset(from: cell.position(of: center))
            // Measuring from the middle of the sweep gives each end half of what is left of the turn.
            let fromMiddle: Double = atan2(offset.dy, offset.dx) - startAngle.radians - sweep / 2
            return 0.5 + fromMiddle.remainder(dividingBy: 2 * .pi) / sweep
        }
    }
}

extension AngularGradient: View {
    /// The gradient, filling its offer.
    public var body: some View { Color(ink: _ink) }
}

extension ShapeStyle where Self == AngularGradient {
    /// Spreads a gradient between two angles, or over a whole turn if they are equal.
    public static func angularGradient(
        _ gradient: Gradient, center: UnitPoint, startAngle: Angle, endAngle: Angle
    ) -> Self {
        Self(gradient: gradient, center: center, startAngle: startAngle, endAngle: endAngle)
    }

    /// Spreads evenly spaced colours between two angles, or over a whole turn if they are equal.
    public static func angularGradient(colors: [Color], center: UnitPoint, startAngle: Angle, endAngle: Angle)
        -> Self
    {
        Self(colors: colors, center: center, startAngle: startAngle, endAngle: endAngle)
    }

    /// Spreads colours at chosen places between two angles, or over a whole turn if they are equal.
    public static func angularGradient(
        stops: [Gradient.Stop], center: UnitPoint, startAngle: Angle, endAngle: Angle
    ) -> Self {
        Self(stops: stops, center: center, startAngle: startAngle, endAngle: endAngle)
    }

    /// Spreads a gradient over a whole turn.
    public static func conicGradient(_ gradient: Gradient, center: UnitPoint, angle: Angle = .zero) -> Self {
        Self(gradient: gradient, center: center, angle: angle)
    }

    /// Spreads evenly spaced colours over a whole turn.
    public static func conicGradient(colors: [Color], center: UnitPoint, angle: Angle = .zero) -> Self {
        Self(colors: colors, center: center, angle: angle)
    }

    /// Spreads colours at chosen places over a whole turn.
    public static func conicGradient(stops: [Gradient.Stop], center: UnitPoint, angle: Angle = .zero) -> Self
    {
        Self(stops: stops, center: center, angle: angle)
    }
}
