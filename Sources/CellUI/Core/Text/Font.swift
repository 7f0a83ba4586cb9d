import CellGrid

/// What a terminal can show of a font: whether it is bold, and whether it is italic.
///
/// Titles and `headline` are bold, and so is any weight from `semibold` up. Sizes and faces have no effect.
public struct Font: Hashable, Sendable {
    /// A role for text. Titles and `headline` are bold.
    public enum TextStyle: CaseIterable, Hashable, Sendable {
        /// The titles and `headline` are bold, and the rest are plain.
        case largeTitle, title, title2, title3, headline, subheadline, body, callout, footnote, caption,
            caption2
    }

    /// A family of faces. The terminal's own face is used for all of them.
    public enum Design: Hashable, Sendable {
        /// Each is drawn in the terminal's own face.
        case `default`, serif, rounded, monospaced
    }

    /// The thickness of characters: plain up to `medium`, and bold from `semibold`.
    public struct Weight: Hashable, Sendable {
        private let hundreds: Int

        var isBold: Bool { hundreds >= 6 }

        /// Shown plain.
        public static var ultraLight: Weight { Weight(hundreds: 1) }
        /// Shown plain.
        public static var thin: Weight { Weight(hundreds: 2) }
        /// Shown plain.
        public static var light: Weight { Weight(hundreds: 3) }
        /// Shown plain.
        public static var regular: Weight { Weight(hundreds: 4) }
        /// Shown plain.
        public static var medium: Weight { Weight(hundreds: 5) }
        /// Shown bold.
        public static var semibold: Weight { Weight(hundreds: 6) }
        /// Shown bold.
        public static var bold: Weight { Weight(hundreds: 7) }
        /// Shown bold.
        public static var heavy: Weight { Weight(hundreds: 8) }
        /// Shown bold.
        public static var black: Weight { Weight(hundreds: 9) }
    }

    var attributes: CellAttributes = []

    /// Bold.
    public static var largeTitle: Font { system(.largeTitle) }
    /// Bold.
    public static var title: Font { system(.title) }
    /// Bold.
    public static var title2: Font { system(.title2) }
    /// Bold.
    public static var title3: Font { system(.title3) }
    /// Bold.
    public static var headline: Font { system(.headline) }
    /// Plain.
    public static var subheadline: Font { system(.subheadline) }
    /// Plain.
    public static var body: Font { system(.body) }
    /// Plain.
    public static var callout: Font { system(.callout) }
    /// Plain.
    public static var footnote: Font { system(.footnote) }
    /// Plain.
    public static var caption: Font { system(.caption) }
    /// Plain.
    public static var caption2: Font { system(.caption2) }

    /// The font for a role, in another weight if one is given.
    public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil) -> Font {
        let isHeading: Bool = [.largeTitle, .title, .title2, .title3, .headline].contains(style)
        return Font().weight(weight ?? (isHeading ? .bold : .regular))
    }

    /// A font of the given weight. Every size is one cell.
    public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font {
        Font().weight(weight ?? .regular)
    }

    /// The font for the role, in the terminal's own face and size.
    public static func custom(_ name: String, size: CGFloat, relativeTo textStyle: TextStyle = .body) -> Font
    { system(textStyle) }

    /// A plain font, in the terminal's own face and size.
    public static func custom(_ name: String, fixedSize: CGFloat) -> Font { body }

    /// This font in another weight.
    public func weight(_ weight: Weight) -> Font {
        Font(attributes: weight.isBold ? attributes.union(.bold) : attributes.subtracting(.bold))
    }

    /// This font, bold.
    public func bold() -> Font { weight(.bold) }

    /// This font, italic.
    public func italic() -> Font { Font(attributes: attributes.union(.italic)) }

    /// This font, which is monospaced already.
    public func monospaced() -> Font { self }

    /// This font, which is monospaced already.
    public func monospacedDigit() -> Font { self }

    /// This font: a terminal has no small capitals.
    public func smallCaps() -> Font { self }

    /// This font: a terminal has no small capitals.
    public func lowercaseSmallCaps() -> Font { self }

    /// This font: a terminal has no small capitals.
    public func uppercaseSmallCaps() -> Font { self }
}

extension EnvironmentValues {
    private struct FontKey: EnvironmentKey {
        static var defaultValue: Font? { nil }
    }

    /// The font of text that has none of its own.
    public var font: Font? {
        get { self[FontKey.self] }
        set { (self[FontKey.self], fontAttributes) = (newValue, newValue?.attributes ?? []) }
    }
}

extension View {
    /// Sets the font of the text in this view. `bold`, `italic` and `fontWeight` apply on top of it.
    public func font(_ font: Font?) -> some View { environment(\.font, font) }

    /// Makes the text in this view bold if the weight is `semibold` or more.
    public func fontWeight(_ weight: Font.Weight?) -> some View { bold(weight?.isBold ?? false) }
}

extension Text {
    /// Sets the font. `bold`, `italic` and `fontWeight` apply on top of it.
    public func font(_ font: Font?) -> Text { with(TextStyle(fontAttributes: font?.attributes ?? [])) }

    /// Makes the text bold if the weight is `semibold` or more, and plain if it is less.
    public func fontWeight(_ weight: Font.Weight?) -> Text { weight.map { bold($0.isBold) } ?? self }
}
