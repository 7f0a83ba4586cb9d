import CellGrid

/// Rows in columns under a header. It scrolls and selects as a `List` does, and builds only the visible rows.
///
///     Table(files, selection: $selected, sortOrder: $order) {
///         TableColumn("Name", value: \.name)
///         TableColumn("Size", value: \.size) { Text("\($0.size)") }.width(8).alignment(.trailing)
///     }
///
/// Columns share the width, and are dropped when their minimums do not fit. Text keeps to one line unless a
/// cell sets its own `lineLimit`.
///
/// A click on a title sorts by that column, and another reverses it. From the keyboard, `<` and `>` choose the
/// column and `!` reverses. The table only changes `sortOrder`; the app sorts its data by that.
public struct Table<Data: RandomAccessCollection>: View where Data.Element: Identifiable {
    /// The type of the rows.
    public typealias Value = Data.Element

    private let data: Data
    private let selection: ListSelection<Value.ID>?
    private let sortOrder: Binding<[KeyPathComparator<Value>]>?
    private let columns: [TableColumn<Value>]
    @Environment(\.showsColumnHeaders) private var showsHeaders: Bool
    @Environment(\.pointScale) private var scale: PointScale

    /// Creates a table in which one row, or none, is selected.
    public init(
        _ data: Data, selection: Binding<Value.ID?>? = nil,
        sortOrder: Binding<[KeyPathComparator<Value>]>? = nil,
        @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>]
    ) {
        self.data = data
        self.selection = selection.map { ListSelection(optional: $0) }
        self.sortOrder = sortOrder
        self.columns = columns()
    }

    /// Creates a table in which any rows can be selected.
    public init(
        _ data: Data, selection: Binding<Set<Value.ID>>,
        sortOrder: Binding<[KeyPathComparator<Value>]>? = nil,
        @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>]
    ) {
        self.data = data
        self.selection = ListSelection(set: selection)
        self.sortOrder = sortOrder
        self.columns = columns()
    }

    /// The header and the rows.
    public var body: some View {
        let layout = TableRowLayout(tracks: columns.map { $0.track.inCells(scale) })
        VStack(spacing: 0) {
            if showsHeaders { layout { ForEach(columns.indices) { title(ofColumn: $0) } }.layoutPriority(1) }
            List(
                selection: selection,
                content: ForEach(data) { row in
                    layout { ForEach(columns.indices) { index in HStack { columns[index].cell(row) } } }
                }, sortKey: sortOrder?.wrappedValue ?? [])
        }
        .lineLimit(1)
        .responder(ResponderActions(onKey: sort))
    }

    private func title(ofColumn index: Int) -> some View {
        HStack {
            Text(columns[index].title)
            if index == sortedColumn {
                Text(sortOrder?.wrappedValue.first?.order == .reverse ? "▼" : "▲").layoutPriority(1)
            }
        }
        .bold()
        .frame(maxWidth: .infinity, alignment: columns[index].track.alignment.frameAlignment)
        .responder(
            ResponderActions(onMouse: { mouse, _ in mouse.action == .press(.left) && sort(by: index) }))
    }

    // MARK: Sorting

    private var sortedColumn: Int? {
        sortOrder?.wrappedValue.first.flatMap { first in
            columns.firstIndex { $0.comparator?.keyPath == first.keyPath }
        }
    }

    private func sort(for press: KeyPress) -> Bool {
        guard press.isTyping else { return false }
        let sortable: [Int] = columns.indices.filter { columns[$0].comparator != nil }
        let column: Int? =
            switch press.key {
            case ">": sortable.first { $0 > sortedColumn ?? -1 } ?? sortable.first
            case "<": sortable.last { $0 < sortedColumn ?? 0 } ?? sortable.last
            case "!": sortedColumn
            default: nil
            }
        return column.map(sort) ?? false
    }

    /// Puts a column first in the order, or reverses it if it is first already. Returns whether it can sort.
    private func sort(by column: Int) -> Bool {
        guard let sortOrder, let comparator = columns[column].comparator else { return false }
        var order: [KeyPathComparator<Value>] = sortOrder.wrappedValue
        if order.first?.keyPath == comparator.keyPath {
            order[0].order = order[0].order == .forward ? .reverse : .forward
        } else {
            order = [comparator] + order.filter { $0.keyPath != comparator.keyPath }
        }
        sortOrder.wrappedValue = order
        return true
    }
}

extension TableColumnAlignment {
    fileprivate var frameAlignment: Alignment {
        self == .leading ? .leading : self == .center ? .center : .trailing
    }
}

extension View {
    /// Shows or hides the row of titles of the tables in this view. The keys that sort work either way.
    public func tableColumnHeaders(_ visibility: Visibility) -> some View {
        environment(\.showsColumnHeaders, visibility != .hidden)
    }
}

extension EnvironmentValues {
    private struct ShowsColumnHeadersKey: EnvironmentKey {
        static var defaultValue: Bool { true }
    }

    fileprivate var showsColumnHeaders: Bool {
        get { self[ShowsColumnHeadersKey.self] }
        set { self[ShowsColumnHeadersKey.self] = newValue }
    }
}
