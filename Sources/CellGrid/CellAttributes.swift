/// The ways in which a terminal can emphasise a cell.
@usableFromInline package struct CellAttributes: OptionSet, Hashable, Sendable, BitwiseCopyable {
    @usableFromInline package let rawValue: UInt32

    @inlinable package init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    // The standard library's versions of these are generic, and cost a hundred times as much in a debug build.
    @inlinable package init(arrayLiteral attributes: CellAttributes...) {
        rawValue = attributes.isEmpty ? 0 : attributes.reduce(0) { $0 | $1.rawValue }
    }

    @inlinable package func contains(_ other: Self) -> Bool { rawValue & other.rawValue == other.rawValue }

    @inlinable package func union(_ other: Self) -> Self { Self(rawValue: rawValue | other.rawValue) }

    @inlinable package func subtracting(_ other: Self) -> Self { Self(rawValue: rawValue & ~other.rawValue) }

    @inlinable package static func == (left: Self, right: Self) -> Bool { left.rawValue == right.rawValue }

    @inlinable package static var bold: CellAttributes { CellAttributes(rawValue: 1 << 0) }
    @inlinable package static var dim: CellAttributes { CellAttributes(rawValue: 1 << 1) }
    @inlinable package static var italic: CellAttributes { CellAttributes(rawValue: 1 << 2) }
    @inlinable package static var underline: CellAttributes { CellAttributes(rawValue: 1 << 3) }
    @inlinable package static var reverse: CellAttributes { CellAttributes(rawValue: 1 << 4) }
    @inlinable package static var strikethrough: CellAttributes { CellAttributes(rawValue: 1 << 5) }
}
