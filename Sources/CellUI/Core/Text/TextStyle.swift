import CellGrid

/// The colours and attributes that a text or its environment sets. What it leaves unset is inherited.
struct TextStyle: Equatable, Sendable {
    var ink: Ink?
    var highlight: Ink?
    var attributes: CellAttributes = []

    /// The attributes that are set either on or off.
    var decided: CellAttributes = []

    /// What the font gives, where nothing is decided.
    var fontAttributes: CellAttributes?

    /// The attributes to draw with, given the environment's style.
    func attributes(over outer: TextStyle) -> CellAttributes {
        let inherited: CellAttributes = outer.attributes.union(fontAttributes ?? outer.fontAttributes ?? [])
        return attributes.union(inherited.subtracting(decided))
    }

    /// This style, with the gaps filled from `outer`.
    func over(_ outer: TextStyle) -> TextStyle {
        TextStyle(
            ink: ink ?? outer.ink, highlight: highlight ?? outer.highlight,
            attributes: attributes.union(outer.attributes.subtracting(decided)),
            decided: decided.union(outer.decided), fontAttributes: fontAttributes ?? outer.fontAttributes)
    }
}

extension TextStyle {
    init(_ attribute: CellAttributes, _ isActive: Bool) {
        self.init(attributes: isActive ? attribute : [], decided: attribute)
    }
}

extension EnvironmentValues {
    private struct TextAttributesKey: EnvironmentKey {
        static var defaultValue: CellAttributes { [] }
    }

    private struct FontAttributesKey: EnvironmentKey {
        static var defaultValue: CellAttributes { [] }
    }

    /// The style that text inherits, with a resolved ink.
    var textStyle: TextStyle {
        TextStyle(
            ink: Ink.foreground.resolved(in: self), attributes: textAttributes, fontAttributes: fontAttributes
        )
    }

    var fontAttributes: CellAttributes {
        get { self[FontAttributesKey.self] }
        set { self[FontAttributesKey.self] = newValue }
    }

    var textAttributes: CellAttributes {
        get { self[TextAttributesKey.self] }
        set { self[TextAttributesKey.self] = newValue }
    }
}

extension View {
    /// Makes the text in this view bold.
    public func bold(_ isActive: Bool = true) -> some View { textAttribute(.bold, isActive) }

    /// Makes the text in this view italic, where the terminal can.
    public func italic(_ isActive: Bool = true) -> some View { textAttribute(.italic, isActive) }

    /// Underlines the text in this view. The line has the text's own colour, so `color` has no effect.
    public func underline(_ isActive: Bool = true, color: Color? = nil) -> some View {
        textAttribute(.underline, isActive)
    }

    /// Strikes through the text in this view. The line has the text's own colour, so `color` has no effect.
    public func strikethrough(_ isActive: Bool = true, color: Color? = nil) -> some View {
        textAttribute(.strikethrough, isActive)
    }

    /// Makes the text in this view fainter.
    public func dim(_ isActive: Bool = true) -> some View { textAttribute(.dim, isActive) }

    func textAttribute(_ attribute: CellAttributes, _ isActive: Bool) -> some View {
        transformEnvironment(\.textAttributes) {
            $0 = isActive ? $0.union(attribute) : $0.subtracting(attribute)
        }
    }
}
