/// A gradient along a line between two points of the frame.
public struct LinearGradient: ShapeStyle {
    private let gradient: Gradient
    private let startPoint: UnitPoint
    private let endPoint: UnitPoint

    /// Spreads a gradient along a line.
    public init(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
        self.gradient = gradient
        self.startPoint = startPoint
        self.endPoint = endPoint
    }

    /// Spreads evenly spaced colours along a line.
    public init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {
        self.init(gradient: Gradient(colors: colors), startPoint: startPoint, endPoint: endPoint)
    }

    /// Spreads colours at chosen places along a line.
    public init(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) {
        self.init(gradient: Gradient(stops: stops), startPoint: startPoint, endPoint: endPoint)
    }

    /// For the engine.
    public var _ink: _Ink {
        gradient.ink { cell in
            cell.fraction(from: cell.position(of: startPoint), to: cell.position(of: endPoint))
        }
    }
}

extension LinearGradient: View {
    /// The gradient, filling its offer.
    public var body: some View { Color(ink: _ink) }
}

extension ShapeStyle where Self == LinearGradient {
    /// Spreads a gradient along a line.
    public static func linearGradient(_ gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint)
        -> Self
    {
        Self(gradient: gradient, startPoint: startPoint, endPoint: endPoint)
    }

    /// Spreads evenly spaced colours along a line.
    public static func linearGradient(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) -> Self {
        Self(colors: colors, startPoint: startPoint, endPoint: endPoint)
    }

    /// Spreads colours at chosen places along a line.
    public static func linearGradient(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint)
        -> Self
    {
        Self(stops: stops, startPoint: startPoint, endPoint: endPoint)
    }
}
