@MainActor struct WeakRow {
    weak var node: RowActionsNode?
}

/// The end of a row that has actions: a mark that opens their menu, and in the edit mode a handle for each.
struct RowHandles: View {
    let row: WeakRow
    @Binding var abilities: RowAbilities
    @Binding var isMenuOpen: Bool
    @Environment(\.editMode) private var editMode: Binding<EditMode>?

    private var actions: RowActions? { row.node?.actions }

    var body: some View {
        HStack(spacing: 0) {
            if editMode?.wrappedValue.isEditing == true {
                handle("▲", .accentColor, isShown: abilities.contains(.moveUp)) { actions?.move(by: -1) }
                handle("▼", .accentColor, isShown: abilities.contains(.moveDown)) { actions?.move(by: 1) }
                handle("×", .red, isShown: abilities.contains(.delete)) { actions?.delete() }
            }
            handle("⋯", .secondary, isShown: !abilities.isEmpty) { isMenuOpen = true }
        }
        .popupMenu(isPresented: $isMenuOpen) { menu }
        // The last cell is the scroll indicator's.
        .padding(.trailing)
        .accessibilityHidden(true)
    }

    private func handle(_ mark: String, _ color: Color, isShown: Bool, action: @escaping () -> Void)
        -> some View
    {
        Text(verbatim: " " + (isShown ? mark : " ")).foregroundStyle(color).onPress {
            if isShown { action() }
        }
    }

    @ViewBuilder private var menu: some View {
        let buttons: [AnyView] = actions?.buttons ?? []
        Group {
            ForEach(buttons.indices, id: \.self) { buttons[$0] }
            if abilities.contains(.moveUp) { item("Move Up", key: "Alt-↑") { actions?.move(by: -1) } }
            if abilities.contains(.moveDown) { item("Move Down", key: "Alt-↓") { actions?.move(by: 1) } }
            if abilities.contains(.delete), actions?.hasTrailingButtons == false {
                item("Delete", key: "Del", role: .destructive) { actions?.delete() }
            }
        }
        .environment(\.stylesSections, false)
    }

    private func item(
        _ title: String, key: String, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void
    ) -> some View {
        Button(role: role, action: action) {
            Text(title)
            Spacer()
            Text(verbatim: " " + key).foregroundStyle(.secondary)
        }
    }
}
