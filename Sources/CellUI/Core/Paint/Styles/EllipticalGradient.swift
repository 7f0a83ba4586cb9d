/// A gradient in rings that have the proportions of the frame. Its radii are fractions of the frame's size.
public struct EllipticalGradient: ShapeStyle {
    /// For the engine.
    public let _ink: _Ink

    /// Creates a gradient.
    public init(
        gradient: Gradient, center: UnitPoint = .center, startRadiusFraction: CGFloat = 0,
        endRadiusFraction: CGFloat = 0.5
    ) {
        _ink = gradient.ink { cell in
            let radius: CGFloat = hypot(
                cell.point.x / cell.size.width - center.x, cell.point.y / cell.size.height - center.y)
            return (radius - startRadiusFraction) / (endRadiusFraction - startRadiusFraction)
        }
    }

    /// Creates a gradient of evenly spaced colours.
    public init(
        colors: [Color], center: UnitPoint = .center, startRadiusFraction: CGFloat = 0,
        endRadiusFraction: CGFloat = 0.5
    ) {
        self.init(
            gradient: Gradient(colors: colors), center: center, startRadiusFraction: startRadiusFraction,
            endRadiusFraction: endRadiusFraction)
    }

    /// Creates a gradient from its stops.
    public init(
        stops: [Gradient.Stop], center: UnitPoint = .center, startRadiusFraction: CGFloat = 0,
        endRadiusFraction: CGFloat = 0.5
    ) {
        self.init(
            gradient: Gradient(stops: stops), center: center, startRadiusFraction: startRadiusFraction,
            endRadiusFraction: endRadiusFraction)
    }
}

extension EllipticalGradient: View {
    /// The gradient, filling what it is offered.
    public var body: some View { Color(ink: _ink) }
}

extension ShapeStyle where Self == EllipticalGradient {
    /// A gradient in rings that have the proportions of the frame.
    public static func ellipticalGradient(
        colors: [Color], center: UnitPoint = .center, startRadiusFraction: CGFloat = 0,
        endRadiusFraction: CGFloat = 0.5
    ) -> Self {
        Self(
            colors: colors, center: center, startRadiusFraction: startRadiusFraction,
            endRadiusFraction: endRadiusFraction)
    }
}
