/// Whether lists show the handles that delete and move their rows. The keys work in either mode.
public enum EditMode: Hashable, Sendable {
    /// The handles are hidden.
    case inactive
    /// The handles show.
    case transient, active

    /// Whether the handles show.
    public var isEditing: Bool { self != .inactive }
}

extension EnvironmentValues {
    private struct EditModeKey: EnvironmentKey {
        static var defaultValue: Binding<EditMode>? { nil }
    }

    /// The edit mode. The window has one, and you can set a binding of your own on a part of it.
    public var editMode: Binding<EditMode>? {
        get { self[EditModeKey.self] }
        set { self[EditModeKey.self] = newValue }
    }
}
