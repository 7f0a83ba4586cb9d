/// A gradient in rings that look round. With no `pointScale` its radii count columns.
public struct RadialGradient: ShapeStyle {
    private let gradient: Gradient
    private let center: UnitPoint
    private let startRadius: CGFloat
    private let endRadius: CGFloat

    /// Spreads a gradient between two circles.
    public init(gradient: Gradient, center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
        self.gradient = gradient
        self.center = center
        self.startRadius = startRadius
        self.endRadius = endRadius
    }

    /// Spreads evenly spaced colours between two circles.
    public init(colors: [Color], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
        self.init(
            gradient: Gradient(colors: colors), center: center, startRadius: startRadius, endRadius: endRadius
        )
    }

    /// Spreads colours at chosen places between two circles.
    public init(stops: [Gradient.Stop], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
        self.init(
            gradient: Gradient(stops: stops), center: center, startRadius: startRadius, endRadius: endRadius)
    }

    /// For the engine.
    public var _ink: _Ink {
        gradient.ink { cell in
            cell.fraction(around: cell.position(of: center), from: startRadius, to: endRadius)
        }
    }
}

extension RadialGradient: View {
    /// The gradient, filling its offer.
    public var body: some View { Color(ink: _ink) }
}

extension ShapeStyle where Self == RadialGradient {
    /// Spreads a gradient between two circles.
    public static func radialGradient(
        _ gradient: Gradient, center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat
    ) -> Self {
        Self(gradient: gradient, center: center, startRadius: startRadius, endRadius: endRadius)
    }

    /// Spreads evenly spaced colours between two circles.
    public static func radialGradient(
        colors: [Color], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat
    ) -> Self {
        Self(colors: colors, center: center, startRadius: startRadius, endRadius: endRadius)
    }

    /// Spreads colours at chosen places between two circles.
    public static func radialGradient(
        stops: [Gradient.Stop], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat
    ) -> Self {
        Self(stops: stops, center: center, startRadius: startRadius, endRadius: endRadius)
    }
}
