import CellGrid

extension TestScreen {
    /// Holds the left button on a cell for a time, drags to `end` if there is one, and lets go.
    public func hold(x: Int, y: Int, for duration: Duration, thenDragTo end: (x: Int, y: Int)? = nil) {
        func send(_ action: MouseReport.Action, at cell: (x: Int, y: Int)) {
            window.handle(.mouse(MouseReport(action: action, position: GridPoint(x: cell.x, y: cell.y))))
            update()
        }
        send(.press(.left), at: (x, y))
        advance(by: duration)
        if let end { send(.drag(.left), at: end) }
        send(.release(.left), at: end ?? (x, y))
    }
}
