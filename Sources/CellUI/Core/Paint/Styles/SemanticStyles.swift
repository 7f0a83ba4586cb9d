/// The style of a `Divider`.
public struct SeparatorShapeStyle: ShapeStyle {
    /// Creates the style.
    public init() {}

    /// For the engine.
    public var _ink: _Ink { HierarchicalShapeStyle.secondary._ink }
}

extension ShapeStyle where Self == SeparatorShapeStyle {
    /// The style of a `Divider`.
    public static var separator: Self { Self() }
}

/// The style of text that stands in for missing input.
public struct PlaceholderTextShapeStyle: ShapeStyle {
    /// Creates the style.
    public init() {}

    /// For the engine.
    public var _ink: _Ink { HierarchicalShapeStyle.tertiary._ink }
}

extension ShapeStyle where Self == PlaceholderTextShapeStyle {
    /// The style of text that stands in for missing input.
    public static var placeholder: Self { Self() }
}

/// The style of a link, which is the tint.
public struct LinkShapeStyle: ShapeStyle {
    /// Creates the style.
    public init() {}

    /// For the engine.
    public var _ink: _Ink { TintShapeStyle()._ink }
}

extension ShapeStyle where Self == LinkShapeStyle {
    /// The style of a link, which is the tint.
    public static var link: Self { Self() }
}

/// The style of a selection, which is the tint.
public struct SelectionShapeStyle: ShapeStyle {
    /// Creates the style.
    public init() {}

    /// For the engine.
    public var _ink: _Ink { TintShapeStyle()._ink }
}

extension ShapeStyle where Self == SelectionShapeStyle {
    /// The style of a selection, which is the tint.
    public static var selection: Self { Self() }
}

/// A faint wash for the inside of a shape.
public struct FillShapeStyle: ShapeStyle {
    /// Creates the style.
    public init() {}

    /// For the engine.
    public var _ink: _Ink { HierarchicalShapeStyle.quaternary._ink }
}

extension ShapeStyle where Self == FillShapeStyle {
    /// A faint wash for the inside of a shape.
    public static var fill: Self { Self() }
}
