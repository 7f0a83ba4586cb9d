import Synchronization

/// The shape of an underline. The raw value is the *n* of the graphic rendition `4:n`.
package enum UnderlineStyle: UInt8, Sendable {
    case single = 1, double, curly, dotted, dashed
}

/// What few cells have and no flag can hold: a link, and the shape and colour of an underline.
///
/// A cell stays plain data by keeping only the decoration's number, in the upper bits of its attributes.
package struct CellDecoration: Hashable, Sendable {
    /// Terminals ignore longer addresses.
    private static var longestLink: Int { 2083 }

    /// An address of visible ASCII only, so that it cannot end the sequence that carries it.
    package let link: String?
    package let underlineStyle: UnderlineStyle
    package let underlineColor: CellColor?

    /// A link that is too long, or that holds anything but visible ASCII, is left out.
    package init(
        link: String? = nil, underlineStyle: UnderlineStyle = .single, underlineColor: CellColor? = nil
    ) {
        self.link = link.flatMap { address in
            let fits: Bool = (1...CellDecoration.longestLink).contains(address.utf8.count)
            return fits && address.utf8.allSatisfy { (0x21...0x7E).contains($0) } ? address : nil
        }
        self.underlineStyle = underlineStyle
        self.underlineColor = underlineColor
    }
}

extension CellAttributes {
    /// The flags alone.
    @inlinable package var plain: CellAttributes { CellAttributes(rawValue: rawValue & 0xFF) }

    /// The same for equal decorations, and 0 for none.
    @inlinable package var decorationNumber: UInt32 { rawValue >> 8 }

    package var decoration: CellDecoration? {
        get {
            guard decorationNumber != 0 else { return nil }
            return DecorationTable.shared.withLock { $0.decorations[Int(decorationNumber)] }
        }
        set {
            let number: UInt32 =
                newValue.map { new in DecorationTable.shared.withLock { $0.intern(new) } } ?? 0
            self = CellAttributes(rawValue: plain.rawValue | number << 8)
        }
    }
}

/// Numbers each distinct decoration.
private struct DecorationTable {
    static let shared: Mutex<DecorationTable> = Mutex(DecorationTable())

    /// Entries are never freed. Once an app has drawn this many, further ones are drawn undecorated.
    private static let capacity: Int = 1 << 17

    private(set) var decorations: [CellDecoration] = [CellDecoration()]
    private var numbers: [CellDecoration: UInt32] = [CellDecoration(): 0]

    mutating func intern(_ decoration: CellDecoration) -> UInt32 {
        if let known = numbers[decoration] { return known }
        guard decorations.count < DecorationTable.capacity else { return 0 }
        let number = UInt32(decorations.count)
        decorations.append(decoration)
        numbers[decoration] = number
        return number
    }
}
