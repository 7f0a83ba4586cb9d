/// What one cell shows, as plain data: a Unicode scalar, or the number of an interned cluster of scalars.
@usableFromInline package struct Glyph: Hashable, Sendable, BitwiseCopyable {
    /// The scalar or cluster number in the low bits, and the flags below above them.
    @usableFromInline package var rawValue: UInt32

    @inlinable package static var wideFlag: UInt32 { 1 << 31 }
    @inlinable package static var clusterFlag: UInt32 { 1 << 30 }
    @inlinable package static var continuationFlag: UInt32 { 1 << 29 }
    @inlinable package static var reducedFlag: UInt32 { 1 << 28 }

    @inlinable package static var space: Glyph { Glyph(rawValue: 0x20) }

    /// Stands in the second cell of a wide glyph.
    @inlinable package static var secondHalf: Glyph { Glyph(rawValue: 0) }

    @inlinable package init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// A scalar that the caller knows to be printable and one cell wide, such as a box-drawing character.
    @inlinable package init(narrow scalar: Unicode.Scalar) {
        rawValue = scalar.value
    }

    @inlinable package static func == (left: Glyph, right: Glyph) -> Bool { left.rawValue == right.rawValue }

    @inlinable package var isWide: Bool { rawValue & Glyph.wideFlag != 0 }

    /// The number of cells taken: 1 or 2.
    @inlinable package var width: Int { isWide ? 2 : 1 }

    /// Whether this glyph belongs to the same `Character` as the one before it, so no line breaks between.
    @inlinable package var continuesCharacter: Bool { rawValue & Glyph.continuationFlag != 0 }
}
