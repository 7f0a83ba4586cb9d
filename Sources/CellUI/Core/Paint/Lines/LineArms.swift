import CellGrid

/// The lines from the middle of a cell to its edges, which is all that a box-drawing character says. Leading is left.
struct LineArms: Hashable {
    enum Weight: UInt8, Comparable {
        case none, light, heavy, double

        static func < (left: Weight, right: Weight) -> Bool { left.rawValue < right.rawValue }
    }

    /// Two bits for each edge.
    private var bits: UInt8 = 0

    init() {}

    init(_ edges: Edge..., weight: Weight) {
        for edge in edges { self[edge] = weight }
    }

    subscript(edge: Edge) -> Weight {
        get { Weight(rawValue: bits >> (2 * edge.rawValue) & 3) ?? .none }
        set { bits = bits & ~(3 << (2 * edge.rawValue)) | newValue.rawValue << (2 * edge.rawValue) }
    }

    var isEmpty: Bool { bits == 0 }

    /// Keeps the heavier of each pair of arms.
    mutating func formUnion(_ other: LineArms) {
        guard !isEmpty else { return self = other }
        for edge in Edge.allCases { self[edge] = max(self[edge], other[edge]) }
    }

    func weight(along axis: Axis) -> Weight {
        axis == .horizontal ? max(self[.leading], self[.trailing]) : max(self[.top], self[.bottom])
    }
}

// MARK: Characters

extension LineArms {
    private static let block: ClosedRange<UInt32> = 0x2500...0x257F

    private static let names: [String] = block.map { Unicode.Scalar($0)?.properties.name ?? "" }

    private static let decoded: [LineArms] = names.map {
        $0.contains("DIAGONAL") ? LineArms() : LineArms(name: $0)
    }

    /// The solid, square character for each set of arms that has one.
    private static let glyphs: [LineArms: Glyph] = Dictionary(
        uniqueKeysWithValues: zip(block, zip(names, decoded)).compactMap { value, character in
            ["DIAGONAL", "DASH", "ARC"].contains(where: character.0.contains)
                ? nil : (character.1, Glyph(rawValue: value))
        })

    /// Reads a Unicode name, such as "BOX DRAWINGS DOWN LIGHT AND RIGHT HEAVY".
    init(name: String) {
        // A part with no weight of its own has that of the part before.
        var weight: Weight = .light
        for part in name.split(separator: " ").split(separator: "AND") {
            if part.contains("LIGHT") || part.contains("SINGLE") {
                weight = .light
            } else if part.contains("HEAVY") || part.contains("DOUBLE") {
                weight = part.contains("HEAVY") ? .heavy : .double
            }
            if part.contains("UP") || part.contains("VERTICAL") { self[.top] = weight }
            if part.contains("DOWN") || part.contains("VERTICAL") { self[.bottom] = weight }
            if part.contains("LEFT") || part.contains("HORIZONTAL") { self[.leading] = weight }
            if part.contains("RIGHT") || part.contains("HORIZONTAL") { self[.trailing] = weight }
        }
    }

    /// The arms of a box-drawing character. Any other glyph has none.
    init(_ glyph: Glyph) {
        self =
            LineArms.block.contains(glyph.rawValue)
            ? LineArms.decoded[Int(glyph.rawValue - LineArms.block.lowerBound)] : LineArms()
    }

    /// The character with these arms, or the nearest: a double line meets only a light one, and runs right through.
    var glyph: Glyph {
        if let exact = LineArms.glyphs[self] { return exact }
        var nearest: LineArms = self
        for edge in Edge.allCases where self[edge] != .none {
            nearest[edge] = weight(along: edge.axis) == .double ? .double : .light
        }
        return LineArms.glyphs[nearest] ?? Glyph(narrow: weight(along: .vertical) == .none ? "═" : "║")
    }
}

extension GridPoint {
    /// The next cell beyond one of this cell's edges. Leading is left.
    func stepped(_ edge: Edge) -> GridPoint {
        let step: Int = edge.isStart ? -1 : 1
        return edge.axis == .horizontal ? GridPoint(x: x + step, y: y) : GridPoint(x: x, y: y + step)
    }

    /// The way to another cell of the same row or column.
    func heading(to other: GridPoint) -> Edge {
        other.y == y ? (other.x < x ? .leading : .trailing) : (other.y < y ? .top : .bottom)
    }
}
