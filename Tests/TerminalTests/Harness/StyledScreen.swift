/// What tmux shows, read from its own capture, with all that cannot be seen left out.
struct StyledScreen: Equatable {
    struct Cell: Equatable {
        var scalar: Unicode.Scalar = " "
        var foreground = ""
        var background = ""
        var attributes: Set<String> = []
    }

    private(set) var rows: [[Cell]] = []

    /// - Parameter capture: The output of `capture-pane -p -e -N`.
    init(capture: String) {
        var style = Cell()
        for line in capture.unicodeScalars.split(separator: "\n", omittingEmptySubsequences: false) {
            var row: [Cell] = []
            var rest = line
            while let scalar = rest.popFirst() {
                if scalar == "\u{1B}", rest.first == "[" {
                    let parameters = rest.dropFirst().prefix { $0 != "m" }
                    style.apply(String(parameters).split(separator: ";").map(String.init)[...])
                    rest = rest[parameters.endIndex...].dropFirst()
                } else if scalar == "\u{1B}" {
                    rest = rest.drop { $0 != "\\" }.dropFirst()
                } else {
                    style.scalar = scalar
                    row.append(style.visiblePart)
                }
            }
            while row.last?.scalar == " ", row.last?.attributes == [] { row.removeLast() }
            rows.append(row)
        }
    }

    var lines: [String] { rows.map { String(String.UnicodeScalarView($0.map(\.scalar))) } }
}

extension StyledScreen.Cell {
    fileprivate mutating func apply(_ parameters: ArraySlice<String>) {
        var rest = parameters
        while let code = rest.popFirst() {
            var color = code
            if ["38", "48", "58"].contains(code) {
                let count = rest.first == "5" ? 2 : 4
                color = ([code] + rest.prefix(count)).joined(separator: ";")
                rest = rest.dropFirst(count)
            }
            switch Int(code) ?? -1 {
            case 0: self = Self()
            case 39: foreground = ""
            case 49: background = ""
            case 30...38, 90...97: foreground = color
            case 40...48, 100...107: background = color
            default: attributes.insert(color)
            }
        }
    }

    /// A space shows its background, or in reverse video its foreground, and lines through it.
    fileprivate var visiblePart: Self {
        guard scalar == " ", attributes.isSubset(of: ["1", "2", "3", "7"]) else { return self }
        guard attributes.contains("7") else { return Self(background: background) }
        guard let first = foreground.first else { return Self(attributes: ["7"]) }
        return Self(background: (first == "9" ? "10" : "4") + foreground.dropFirst())
    }
}
