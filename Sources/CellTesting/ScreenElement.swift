import CellUI

/// A text, a control or a group on a ``TestScreen``, as its user would describe it.
public struct ScreenElement: Equatable, Sendable, CustomStringConvertible {
    /// What kind of thing it is.
    public let role: SemanticRole
    /// Its accessibility label, or else its title or its text.
    public let label: String
    /// What it holds, such as a field's text, or "on" or "off" for a toggle.
    public let value: String?
    /// Its accessibility hint.
    public let hint: String?
    /// Its accessibility identifier.
    public let identifier: String?
    /// Whether it is the chosen option or tab.
    public let isSelected: Bool
    /// Whether it can be used.
    public let isEnabled: Bool
    /// The names of its accessibility actions.
    public let actions: [String]
    /// Its cells in the window.
    public let frame: CGRect

    @MainActor init(_ element: SemanticElement) {
        let semantics: Semantics = element.semantics
        (role, label, value) = (semantics.role ?? .group, semantics.label ?? "", semantics.value)
        (hint, identifier, isSelected) = (semantics.hint, semantics.identifier, semantics.isSelected)
        (isEnabled, actions, frame) = (element.isEnabled, semantics.actions.compactMap(\.name), element.frame)
    }

    /// The role, the label and any value: `toggle "Wrap lines" = on`.
    public var description: String {
        "\(role) \"\(label)\"" + (value.flatMap { $0.isEmpty ? nil : " = \($0)" } ?? "")
    }
}
