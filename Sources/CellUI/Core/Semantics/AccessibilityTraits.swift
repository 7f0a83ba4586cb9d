/// How an element treats the views inside it.
public struct AccessibilityChildBehavior: Sendable {
    let children: Semantics.Children

    /// They are left out.
    public static var ignore: Self { Self(children: .ignored) }
    /// They are grouped.
    public static var contain: Self { Self(children: .contained) }
    /// They are merged into one.
    public static var combine: Self { Self(children: .combined) }
}

/// What kind of thing an element is.
public struct AccessibilityTraits: OptionSet, Sendable {
    /// One bit for each trait.
    public let rawValue: UInt64

    /// Creates a set from its bits.
    public init(rawValue: UInt64) {
        self.rawValue = rawValue
    }

    /// The element is a button.
    public static var isButton: Self { Self(rawValue: 1 << 0) }
    /// The element is a heading.
    public static var isHeader: Self { Self(rawValue: 1 << 1) }
    /// The element is selected.
    public static var isSelected: Self { Self(rawValue: 1 << 2) }
    /// The element is a link.
    public static var isLink: Self { Self(rawValue: 1 << 3) }
    /// The element is an image.
    public static var isImage: Self { Self(rawValue: 1 << 4) }
    /// The element is fixed text.
    public static var isStaticText: Self { Self(rawValue: 1 << 5) }
    /// The element hides its siblings.
    public static var isModal: Self { Self(rawValue: 1 << 6) }
    /// The element is a toggle.
    public static var isToggle: Self { Self(rawValue: 1 << 7) }
    /// The element changes often.
    public static var updatesFrequently: Self { Self(rawValue: 1 << 8) }

    /// The role that these traits stand for.
    var role: SemanticRole? {
        let roles: [(Self, SemanticRole)] = [
            (.isModal, .dialog), (.isToggle, .toggle), (.isLink, .link), (.isButton, .button),
            (.isHeader, .heading), (.isImage, .image), (.isStaticText, .text),
        ]
        return roles.first { contains($0.0) }?.1
    }
}
