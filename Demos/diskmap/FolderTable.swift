import CellUI

struct FolderTable: View {
    @Bindable var explorer: Explorer

    /// Whether names have to be cut short for the sizes to show.
    let isNarrow: Bool

    var body: some View {
        let total = Double(max(explorer.folder.bytes, 1))
        Table(explorer.rows, selection: $explorer.selection, sortOrder: $explorer.sortOrder) {
            TableColumn("Name", value: \Entry.name) { name(of: $0) }.width(min: isNarrow ? 6 : 14)
                .layoutPriority(3)
            TableColumn("Size", value: \Entry.bytes) { Text($0.bytes.asSize) }
                .width(9).alignment(.trailing).layoutPriority(2)
            TableColumn<Entry>("Share") { Text("\(100 * Double($0.bytes) / total, specifier: "%.0f")%") }
                .width(5).alignment(.trailing)
            TableColumn("Items", value: \Entry.itemCount) {
                Text($0.kind == .folder ? $0.itemCount.grouped : "")
            }
            .width(7).alignment(.trailing).layoutPriority(1)
        }
        .onRowActivation(of: Entry.ID.self) { explorer.open($0) }
        .overlay {
            if explorer.rows.isEmpty, !explorer.isScanning {
                Text(explorer.folder.problem ?? "Empty folder").dim()
            }
        }
    }

    private func name(of entry: Entry) -> some View {
        let mark: Text =
            entry.isIncomplete
            ? Text("! ").bold().foregroundStyle(.orange)
            : Text(entry.kind == .duplicate ? "= " : entry.bytes > 0 ? "■ " : "  ").foregroundStyle(
                entry.color)
        return (mark + Text(entry.label).bold(entry.kind == .folder)).truncationMode(.middle)
    }
}
