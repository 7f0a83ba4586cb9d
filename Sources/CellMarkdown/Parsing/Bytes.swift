extension UInt8 {
    static var lineFeed: UInt8 { UInt8(ascii: "\n") }
    static var carriageReturn: UInt8 { UInt8(ascii: "\r") }

    var isBlank: Bool { self == UInt8(ascii: " ") || self == UInt8(ascii: "\t") }
    var isDigit: Bool { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(self) }

    /// A letter, a digit or an underscore, or any byte outside ASCII.
    var isInWord: Bool {
        (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(self | 0x20) || isDigit || self == UInt8(ascii: "_")
            || self >= 0x80
    }

    func isOne(of characters: StaticString) -> Bool {
        memchr(characters.utf8Start, Int32(self), characters.utf8CodeUnitCount) != nil
    }
}

extension ArraySlice<UInt8> {
    /// The last is empty if the bytes end with a line feed.
    var lines: [ArraySlice<UInt8>] { split(separator: .lineFeed, omittingEmptySubsequences: false) }

    /// A line after the markers of the quotes and list items that it is in.
    var afterContainerMarkers: ArraySlice<UInt8> { drop { $0.isDigit || $0.isOne(of: " \t>-+*.)") } }

    /// Whether a line is made like the one under a table's header.
    var isTableDelimiter: Bool { contains(UInt8(ascii: "|")) && allSatisfy { $0.isOne(of: "|-: \t>") } }

    /// Whether these lines might define a link, which any other part of the document can then refer to.
    var mayDefineLink: Bool {
        indices.dropLast().contains { self[$0] == UInt8(ascii: "]") && self[$0 + 1] == UInt8(ascii: ":") }
            && lines.contains { $0.afterContainerMarkers.first == UInt8(ascii: "[") }
    }
}
