/// An emoji sequence whose width terminals disagree about. Its glyph shows a stand-in on which they agree, and
/// remembers the sequence for a terminal that proves how wide it draws it.
package enum ReducedEmoji: CaseIterable, Sendable {
    /// A symbol and U+FE0F, such as ⚠️. The bare symbol stands in.
    case symbol
    /// Such as 1️⃣. The digit stands in.
    case keycap
    /// Its two letters stand in, and the first of them remembers.
    case flag

    init?(_ scalars: [Unicode.Scalar]) {
        let rest: [UInt32] = scalars.dropFirst().map(\.value)
        if scalars.count == 2, scalars.allSatisfy({ $0.regionLetter != nil }) {
            self = .flag
        } else if rest == [0xFE0F, 0x20E3], scalars[0].isASCII {
            self = .keycap
        } else if rest == [0xFE0F], !scalars[0].isASCII {
            self = .symbol
        } else {
            return nil
        }
    }
}

extension Glyph {
    /// The emoji that this glyph stands in for.
    package var reducedEmoji: (kind: ReducedEmoji, scalars: [Unicode.Scalar])? {
        guard isReduced else { return nil }
        let scalars: [Unicode.Scalar] = internedScalars
        return ReducedEmoji(scalars).map { ($0, scalars) }
    }

    /// This narrow glyph, as the stand-in for `sequence` if that is a ``ReducedEmoji``.
    func standing(inFor sequence: [Unicode.Scalar]) -> Glyph {
        guard !isWide, scalars == [sequence[0].regionLetter ?? sequence[0]], ReducedEmoji(sequence) != nil
        else { return self }
        let cluster = Glyph(scalars: sequence, isWide: false)
        return cluster.isCluster ? Glyph(rawValue: cluster.rawValue | Glyph.reducedFlag) : self
    }
}

extension Unicode.Scalar {
    /// The ASCII letter of one half of a flag.
    var regionLetter: Unicode.Scalar? {
        ("🇦"..."🇿").contains(self) ? Unicode.Scalar(value - ("🇦" as Unicode.Scalar).value + 0x41) : nil
    }
}
