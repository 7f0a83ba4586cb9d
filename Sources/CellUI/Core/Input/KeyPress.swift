import CellGrid

/// A key that the user pressed.
public struct KeyPress: Equatable, Sendable {
    /// Whether a handler used a key.
    public enum Result: Sendable {
        /// The key goes no further.
        case handled
        /// The key is offered to the next handler.
        case ignored
    }

    /// The stages of a key press. A terminal reports every press and repeat as `down`, and no releases.
    public struct Phases: OptionSet, Sendable {
        /// One bit for each stage.
        public let rawValue: Int

        /// Creates a set from its bits.
        public init(rawValue: Int) {
            self.rawValue = rawValue
        }

        /// The key went down.
        public static let down: Phases = Phases(rawValue: 1)
        /// The key is being held.
        public static let `repeat`: Phases = Phases(rawValue: 2)
        /// Every stage.
        public static let all: Phases = [.down, .repeat]
    }

    /// The key.
    public let key: KeyEquivalent
    /// The modifier keys held with it.
    public let modifiers: EventModifiers

    /// The key's character, as a string.
    public var characters: String { String(key.character) }
    /// Always `down`.
    public var phase: Phases { .down }

    package init(key: KeyEquivalent, modifiers: EventModifiers = []) {
        self.key = key
        self.modifiers = modifiers
    }

    /// Whether the press types its character, as opposed to being a command.
    var isTyping: Bool { key.isPrintable && modifiers.isDisjoint(with: [.control, .option]) }

    /// Whether the press counts as its key alone. Control or Alt make a command of a printable one.
    var isPlain: Bool { isTyping || !key.isPrintable }
}

extension KeyPress {
    init(_ key: Key, _ modifiers: KeyModifiers) {
        let equivalent: KeyEquivalent =
            switch key {
            case .character(let character): KeyEquivalent(character)
            case .enter: .return
            case .tab: .tab
            case .escape: .escape
            case .backspace: .delete
            case .delete: .deleteForward
            case .insert: .insert
            case .up: .upArrow
            case .down: .downArrow
            case .left: .leftArrow
            case .right: .rightArrow
            case .home: .home
            case .end: .end
            case .pageUp: .pageUp
            case .pageDown: .pageDown
            case .function(let number): .function(number)
            }
        self.init(key: equivalent, modifiers: EventModifiers(rawValue: modifiers.rawValue))
    }
}

extension KeyPress {
    /// Whether this is Return or Space.
    var isActivation: Bool { modifiers.isEmpty && (key == .return || key == .space) }

    /// 1 for the arrow that points the way that rows run, and -1 for the opposite one.
    func stepAcross(in direction: LayoutDirection) -> Int? {
        guard modifiers.isEmpty, key == .leftArrow || key == .rightArrow else { return nil }
        return (key == .rightArrow) == (direction == .leftToRight) ? 1 : -1
    }

    /// 1 for the down arrow, and -1 for the up arrow.
    var stepDown: Int? { !modifiers.isEmpty ? nil : key == .downArrow ? 1 : key == .upArrow ? -1 : nil }
}
