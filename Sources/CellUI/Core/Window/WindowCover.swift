import CellGrid

/// A second window, such as the inspector, that takes over the terminal while an app's window keeps running.
@MainActor protocol WindowCover: AnyObject {
    /// The window that is shown and gets the input.
    var window: Window { get }

    /// The size to give the covered window in place of the terminal's.
    var coveredSize: GridSize? { get }

    /// Whether the covered window should have the terminal back.
    var isClosed: Bool { get }

    /// Called after each frame in which the covered window did some work.
    func coveredWindowDidRender(_ covered: Window)
}
