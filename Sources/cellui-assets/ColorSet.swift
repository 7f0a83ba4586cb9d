/// The Contents.json of a `.colorset` folder.
struct ColorSet: Decodable {
    struct Variant: Decodable {
        struct Appearance: Decodable {
            let value: String
        }

        let appearances: [Appearance]?
        let idiom: String?
        let color: AssetColor?
    }

    var colors: [Variant]? = []

    /// The Swift expression for the set. One with no colour, as a new project's accent is, gives the accent colour.
    var expression: String {
        let light: AssetColor? = color(for: ["light"]) ?? color(for: []) ?? color(for: ["dark"])
        let dark: AssetColor? = color(for: ["dark"]) ?? color(for: [])
        let first: String = light?.expression ?? "CellUI.Color.accentColor"
        guard let second = dark?.expression, second != first else {
            return "CellUI.ColorResource(light: \(first))"
        }
        return "CellUI.ColorResource(light: \(first), dark: \(second))"
    }

    private func color(for appearances: [String]) -> AssetColor? {
        let matches: [Variant] = (colors ?? []).filter {
            $0.color != nil && ($0.appearances ?? []).map(\.value) == appearances
        }
        return (matches.first { $0.idiom == "universal" } ?? matches.first)?.color
    }
}

/// A colour by its components, or one of the system's by name.
struct AssetColor: Decodable {
    let components: [String: Component]?
    let reference: String?

    var expression: String {
        guard let components else { return systemColor }
        func level(_ name: String) -> Double { (components[name] ?? components["white"])?.fraction ?? 0 }
        // Alpha is always a fraction, even when it is written as "1".
        let alpha: Double = min(components["alpha"]?.number ?? 1, 1)
        return
            "CellUI.Color(red: \(level("red")), green: \(level("green")), blue: \(level("blue")), opacity: \(alpha))"
    }

    /// A name such as "systemPinkColor" or "labelColor". One that CellUI lacks gives the text's colour.
    private var systemColor: String {
        let hues: [String] = [
            "Red", "Green", "Blue", "Yellow", "Orange", "Purple", "Cyan", "Brown", "Pink", "Mint", "Teal",
            "Indigo",
        ]
        let known: [String] =
            (hues + [
                "Gray", "Gray2", "Gray3", "Gray4", "Gray5", "Gray6", "Background", "GroupedBackground",
                "Fill",
            ])
            .map { "system" + $0 }
            + [
                "secondaryLabel", "tertiaryLabel", "separator", "link", "secondarySystemBackground",
                "tertiarySystemBackground", "secondarySystemGroupedBackground",
            ]
        return "CellUI.Color(uiColor: .\(known.first { $0 + "Color" == reference } ?? "label"))"
    }
}

/// One component. Xcode writes it as a fraction ("0.500"), a byte ("128") or a byte in hexadecimal ("0x80").
struct Component: Decodable {
    let number: Double
    private let isByte: Bool

    var fraction: Double { min(isByte ? number / 255 : number, 1) }

    init(from decoder: any Decoder) throws {
        let container: any SingleValueDecodingContainer = try decoder.singleValueContainer()
        let text: String = try (try? container.decode(String.self)) ?? String(container.decode(Double.self))
        // In some regions Xcode has written a decimal comma.
        let plain: String = text.replacing(",", with: ".").filter { !$0.isWhitespace }
        guard let value = Double(plain), value.isFinite else {
            throw DecodingError.dataCorruptedError(
                in: container, debugDescription: "\(text.debugDescription) is not a number")
        }
        (number, isByte) = (max(value, 0), !plain.contains(".") || value > 2)
    }
}
