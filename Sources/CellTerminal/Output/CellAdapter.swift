import CellGrid

/// How cells are changed to suit the terminal, by what has been learnt of it. Every encoder goes by this.
@MainActor final class CellAdapter {
    var hasLightBackground: Bool = false
    var emoji: EmojiSupport = EmojiSupport()

    private let isASCIIOnly: Bool
    private var hasMetEmojiSequence: Bool = false
    private var hasProbed: Bool = false

    init(isASCIIOnly: Bool) {
        self.isASCIIOnly = isASCIIOnly
    }

    /// True once: when a frame has held an emoji sequence, and the window has room to try some out.
    func takeProbeRequest(width: Int) -> Bool {
        guard hasMetEmojiSequence, !hasProbed, width >= EmojiSupport.widthNeeded else { return false }
        hasProbed = true
        return true
    }

    /// What is sent for a glyph. It is as wide as the glyph.
    func substitute(for glyph: Glyph) -> Glyph {
        if isASCIIOnly, !glyph.isWide { return glyph.asciiFallback }
        guard glyph.isCluster, glyph.isReduced || !emoji.joinsSequences && glyph.isJoinedEmoji else {
            return glyph
        }
        hasMetEmojiSequence = true
        return Glyph(rawValue: glyph.scalars[0].value | glyph.rawValue & Glyph.wideFlag)
    }

    /// Whether the cursor may not end up where the glyph's width says, so that what follows has to be placed.
    func needsPlacing(_ glyph: Glyph) -> Bool {
        guard glyph.isCluster else { return CellAdapter.hasDisputedWidth(glyph.number) }
        if let kind = glyph.reducedEmoji?.kind { return !isASCIIOnly && emoji.width(of: kind) != nil }
        return CellAdapter.hasDisputedWidth(glyph.scalars[0].value)
    }

    /// The emoji that a glyph stands in for and its width, if the terminal has proved that and there is room. A
    /// flag needs its second letter. Anything else needs a space after it, which its picture covers.
    func wholeEmoji(for glyph: Glyph, before next: Glyph?) -> (scalars: [Unicode.Scalar], width: Int)? {
        guard !isASCIIOnly, let (kind, scalars) = glyph.reducedEmoji, let width = emoji.width(of: kind)
        else { return nil }
        let hasRoom: Bool = kind == .flag ? next?.continuesCharacter == true : next == .space
        return hasRoom ? (scalars, width) : nil
    }

    private static func hasDisputedWidth(_ value: UInt32) -> Bool {
        // Lines, blocks and most alphabets leave by the first test or two.
        if value < 0x900 || value >= 0x2000 && value < 0x2630 { return false }
        switch value {
        // Unicode has changed the widths of these, and terminals' tables are of all ages.
        case 0x2630...0x2637, 0x268A...0x268F, 0x3248...0x324F, 0x4DC0...0x4DFF, 0x1D300...0x1D376:
            return true
        // Emoji that older tables do not have.
        case 0x1F6D0...0x1FAFF: return true
        // Some terminals give a spacing vowel sign no cell.
        case 0x900...0x1CFF, 0xA800...0xABFF, 0x11000...0x11FFF:
            return Unicode.Scalar(value)?.properties.generalCategory == .spacingMark
        default: return false
        }
    }
}
