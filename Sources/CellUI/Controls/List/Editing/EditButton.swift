/// A button that turns the edit mode on and off.
public struct EditButton: View {
    @Environment(\.editMode) private var mode: Binding<EditMode>?

    /// Creates the button.
    public init() {}

    /// "Edit" or "Done".
    public var body: some View {
        let isEditing: Bool = mode?.wrappedValue.isEditing == true
        Button(isEditing ? "Done" : "Edit") { mode?.wrappedValue = isEditing ? .inactive : .active }
    }
}
