/// Whether text can be selected.
public protocol TextSelectability {
    /// Whether it can.
    static var allowsSelection: Bool { get }
}

/// Text can be selected.
public struct EnabledTextSelectability: TextSelectability, Sendable {
    /// Always true.
    public static var allowsSelection: Bool { true }
}

extension TextSelectability where Self == EnabledTextSelectability {
    /// Text can be selected.
    public static var enabled: Self { Self() }
}

/// Text cannot be selected.
public struct DisabledTextSelectability: TextSelectability, Sendable {
    /// Always false.
    public static var allowsSelection: Bool { false }
}

extension TextSelectability where Self == DisabledTextSelectability {
    /// Text cannot be selected.
    public static var disabled: Self { Self() }
}

extension View {
    /// Lets the texts in this view be selected with the mouse, or keeps them from it. Ctrl-C copies the selection.
    ///
    /// A drag selects characters, a double click a word and a triple click a paragraph. The selection runs across texts,
    /// stays in the scroll view or the border in which it began, and scrolls that at its edge. What is copied is the
    /// texts' own characters, with no line breaks from wrapping.
    public func textSelection(_ selectability: some TextSelectability) -> some View {
        environment(\.textFormat.isSelectable, type(of: selectability).allowsSelection)
    }
}
