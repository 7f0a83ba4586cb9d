/// A cell's foreground or background: the terminal's default, an entry of its palette, or 24-bit RGB.
@usableFromInline package struct CellColor: Hashable, Sendable, BitwiseCopyable {
    /// 0 for the default, 1 + the index for a palette entry, and `rgbFlag` + 0xRRGGBB.
    @usableFromInline package let rawValue: UInt32

    private static var rgbFlag: UInt32 { 1 << 24 }

    @inlinable package static var terminalDefault: CellColor { CellColor(rawValue: 0) }

    @inlinable init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// Entries 0 to 15 are the user's theme colours.
    package init(paletteIndex: UInt8) {
        rawValue = UInt32(paletteIndex) + 1
    }

    package init(red: UInt8, green: UInt8, blue: UInt8) {
        rawValue = CellColor.rgbFlag | UInt32(red) << 16 | UInt32(green) << 8 | UInt32(blue)
    }

    @inlinable package static func == (left: Self, right: Self) -> Bool { left.rawValue == right.rawValue }

    package var paletteIndex: UInt8? { (1...256).contains(rawValue) ? UInt8(rawValue - 1) : nil }

    /// The colour's components, taking xterm's for a palette entry. The default has none.
    package var components: SIMD3<UInt8>? {
        guard self != .terminalDefault else { return nil }
        let rgb: UInt32 = paletteIndex.map(CellColor.xtermRGB) ?? rawValue
        return SIMD3(truncatingIfNeeded: SIMD3<UInt32>(rgb >> 16, rgb >> 8, rgb))
    }

    private static let xtermTheme: [UInt32] = [
        0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5,
        0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF,
    ]

    private static func xtermRGB(ofEntry entry: UInt8) -> UInt32 {
        func cubeLevel(_ step: UInt32) -> UInt32 { step == 0 ? 0 : 55 + 40 * step }
        let index = UInt32(entry)
        if index < 16 { return xtermTheme[Int(index)] }
        if index >= 232 { return (8 + 10 * (index - 232)) * 0x010101 }
        let cube: UInt32 = index - 16
        return cubeLevel(cube / 36) << 16 | cubeLevel(cube / 6 % 6) << 8 | cubeLevel(cube % 6)
    }
}
