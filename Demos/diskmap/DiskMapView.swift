import CellUI
import DemoSupport

/// The whole window: the folder's path and size, its map beside its table, and a status line.
struct DiskMapView: View {
    @Bindable var explorer: Explorer
    @State private var isHelpShown: Bool = false
    @Environment(\.quit) private var quit: QuitAction

    var body: some View {
        VStack(alignment: .leading) {
            header.padding(.horizontal).background(Color.accentColor.opacity(0.18))
            GeometryReader { window in
                HSplitView {
                    if window.size.width >= 60 { FolderMap(explorer: explorer).frame(minWidth: 8) }
                    FolderTable(explorer: explorer, isNarrow: window.size.width < 25).frame(
                        minWidth: min(24, window.size.width))
                }
            }
            status.padding(.horizontal).background(Color.primary.opacity(0.1))
            KeyHints().padding(.horizontal)
        }
        .lineLimit(1)
        .keyCommand("Open", key: .rightArrow) { explorer.open(explorer.selection) }
        .keyCommand("Up", key: .leftArrow) { explorer.goUp() }
        .keyCommand("", key: .delete) { explorer.goUp() }
        .keyCommand("Sort", key: "s") { explorer.cycleSortOrder() }
        .keyCommand("Help", key: "?") { isHelpShown = true }
        .keyCommand("Quit", key: "q", priority: 1) { quit() }
        .sheet(isPresented: $isHelpShown) {
            DiskMap.keys.keyCommand("", key: "q") { isHelpShown = false }
        }
        .task { await explorer.follow() }
    }

    private var header: some View {
        let folder: Entry = explorer.folder
        let size: Text = Text(folder.bytes.asSize).bold()
        let items = Text(" · \(folder.itemCount.grouped) \(folder.itemCount == 1 ? "item" : "items")")
        return ViewThatFits(in: .horizontal) {
            path(before: size + Text(" (\(folder.bytes.grouped) bytes)") + items)
            path(before: size + items)
            path(before: size)
        }
    }

    private func path(before totals: Text) -> some View {
        HStack {
            Text(explorer.path).bold().truncationMode(.head)
                .frame(minWidth: 1, idealWidth: 16, maxWidth: .infinity, alignment: .leading)
            totals.layoutPriority(1)
        }
    }

    private var status: some View {
        HStack {
            if let entry = explorer.selected {
                (Text(entry.label) + Text(entry.caveat.map { " · " + $0 } ?? "").dim()).truncationMode(
                    .middle)
            }
            Spacer()
            Group {
                if explorer.isScanning {
                    ProgressView()
                    Text("Scanning: \(explorer.total.items.grouped) items")
                } else if explorer.total.problems > 0 {
                    Text("! \(explorer.total.problems.grouped) unreadable").foregroundStyle(.orange)
                } else {
                    Text("Done").dim()
                }
            }
            .layoutPriority(1)
        }
    }
}
