/// A key, named by its character or by one of the constants here.
public struct KeyEquivalent: Hashable, Sendable, ExpressibleByExtendedGraphemeClusterLiteral {
    /// The character. Keys that have none use the same private-use ones as on Apple's systems.
    public var character: Character

    /// Names a key by its character.
    public init(_ character: Character) {
        self.character = character
    }

    /// Names a key by its character.
    public init(extendedGraphemeClusterLiteral character: Character) {
        self.character = character
    }

    /// Up.
    public static let upArrow: KeyEquivalent = "\u{F700}"
    /// Down.
    public static let downArrow: KeyEquivalent = "\u{F701}"
    /// Left.
    public static let leftArrow: KeyEquivalent = "\u{F702}"
    /// Right.
    public static let rightArrow: KeyEquivalent = "\u{F703}"
    /// Escape.
    public static let escape: KeyEquivalent = "\u{1B}"
    /// Backspace, which Apple's keyboards call Delete.
    public static let delete: KeyEquivalent = "\u{7F}"
    /// Delete.
    public static let deleteForward: KeyEquivalent = "\u{F728}"
    /// Insert.
    public static let insert: KeyEquivalent = "\u{F727}"
    /// Home.
    public static let home: KeyEquivalent = "\u{F729}"
    /// End.
    public static let end: KeyEquivalent = "\u{F72B}"
    /// Page Up.
    public static let pageUp: KeyEquivalent = "\u{F72C}"
    /// Page Down.
    public static let pageDown: KeyEquivalent = "\u{F72D}"
    /// Tab.
    public static let tab: KeyEquivalent = "\u{9}"
    /// Space.
    public static let space: KeyEquivalent = "\u{20}"
    /// Return.
    public static let `return`: KeyEquivalent = "\u{D}"

    /// A function key, from F1 to F35.
    public static func function(_ number: Int) -> KeyEquivalent {
        KeyEquivalent(Character(Unicode.Scalar(0xF703 + min(max(number, 1), 35)) ?? "\u{F704}"))
    }

    /// Whether two keys have the same character.
    public static func == (left: KeyEquivalent, right: KeyEquivalent) -> Bool {
        // Comparing characters beyond ASCII normalises them, and the named keys have no other form.
        let (leftName, rightName): (UInt32?, UInt32?) = (left.name, right.name)
        return leftName == rightName && (leftName != nil || left.character == right.character)
    }

    private static var names: ClosedRange<UInt32> { 0xF700...0xF747 }

    /// The private-use scalar of a key that has no character of its own.
    private var name: UInt32? {
        guard character.utf8.count == 3 else { return nil }
        let scalar: UInt32 = firstScalar
        return KeyEquivalent.names.contains(scalar) ? scalar : nil
    }

    private var firstScalar: UInt32 { character.unicodeScalars.first?.value ?? 0 }

    /// Whether the key types its character.
    var isPrintable: Bool {
        let value: UInt32 = firstScalar
        return value >= 0x20 && value != 0x7F && !KeyEquivalent.names.contains(value)
    }
}

/// The modifier keys held during an event.
public struct EventModifiers: OptionSet, Hashable, Sendable {
    /// One bit for each key.
    public let rawValue: Int

    /// Creates a set from its bits.
    public init(rawValue: Int) {
        self.rawValue = rawValue
    }

    /// Shift. With a printable key it is not reported: the character is simply the shifted one.
    public static let shift: EventModifiers = EventModifiers(rawValue: 1)
    /// Alt or Option.
    public static let option: EventModifiers = EventModifiers(rawValue: 2)
    /// Control.
    public static let control: EventModifiers = EventModifiers(rawValue: 4)
    /// Control, since terminals keep Command for themselves.
    public static let command: EventModifiers = control
    /// All the modifiers.
    public static let all: EventModifiers = [.shift, .option, .control]
}
