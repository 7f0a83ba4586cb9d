/// Which columns a split view has, and which of them show.
struct ColumnPlan {
    let columns: [NavigationSplitViewColumn]
    let isCompact: Bool
    @Binding var visibility: NavigationSplitViewVisibility
    @Binding var compactColumn: NavigationSplitViewColumn

    /// Indices into `columns`.
    var shown: ClosedRange<Int> {
        let last: Int = columns.count - 1
        guard !isCompact else {
            let index: Int = columns.firstIndex(of: compactColumn) ?? 0
            return index...index
        }
        return switch visibility {
        case .automatic, .all: 0...last
        case .doubleColumn: (last - 1)...last
        case .detailOnly: last...last
        }
    }

    func column(_ steps: Int, from column: NavigationSplitViewColumn) -> NavigationSplitViewColumn? {
        guard let index = columns.firstIndex(of: column), columns.indices.contains(index + steps) else {
            return nil
        }
        return columns[index + steps]
    }

    func isShown(_ column: NavigationSplitViewColumn) -> Bool {
        columns.firstIndex(of: column).map(shown.contains) == true
    }

    func show(_ column: NavigationSplitViewColumn) {
        compactColumn = column
        if !isCompact, !isShown(column) { visibility = column == .sidebar ? .all : .doubleColumn }
    }
}

/// What a link has put in a column, in place of the column's own content.
@MainActor @Observable final class ColumnSlot {
    var destination: (id: AnyHashable, view: () -> AnyView?)?
}

/// What the columns of a split view tell each other.
@MainActor @Observable final class ColumnNavigator {
    let slots: [NavigationSplitViewColumn: ColumnSlot] = [.content: ColumnSlot(), .detail: ColumnSlot()]
    var widths: [NavigationSplitViewColumn: CGFloat] = [:]

    /// The column that is to take the focus, once it is on screen.
    var focusRequest: NavigationSplitViewColumn?
}

/// What a view in a column can ask of the split view.
@MainActor struct SplitColumnContext {
    let column: NavigationSplitViewColumn
    let plan: ColumnPlan
    let navigator: ColumnNavigator

    var next: NavigationSplitViewColumn? { plan.column(1, from: column) }

    /// Shows a link's destination in the next column. What an earlier one had put in the column after that goes.
    func open(id: AnyHashable, view: @escaping () -> AnyView?) {
        guard let next, let slot = navigator.slots[next] else { return }
        if slot.destination?.id != id { navigator.slots[.detail]?.destination = nil }
        slot.destination = (id, view)
        if plan.isCompact { go(to: next) } else { plan.show(next) }
    }

    /// Goes one column on or back, and returns whether there was one.
    @discardableResult
    func step(_ steps: Int) -> Bool {
        plan.column(steps, from: column).map(go(to:)) != nil
    }

    func setWidth(_ width: CGFloat?) {
        let cells: CGFloat? = width.map { CGFloat($0.wholeCells) }
        if navigator.widths[column] != cells { navigator.widths[column] = cells }
    }

    private func go(to target: NavigationSplitViewColumn) {
        plan.show(target)
        navigator.focusRequest = target
    }
}

extension EnvironmentValues {
    private struct SplitColumnKey: EnvironmentKey {
        static var defaultValue: SplitColumnContext? { nil }
    }

    private struct IsColumnStackKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    var splitColumn: SplitColumnContext? {
        get { self[SplitColumnKey.self] }
        set { self[SplitColumnKey.self] = newValue }
    }

    /// True for the navigation stack that a column brings, and false for any that an app puts inside it.
    var isColumnStack: Bool {
        get { self[IsColumnStackKey.self] }
        set { self[IsColumnStackKey.self] = newValue }
    }
}
