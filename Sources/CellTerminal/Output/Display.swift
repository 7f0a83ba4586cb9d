import CellGrid

/// The part of the terminal that an app draws on: the whole screen, or an inline region.
@MainActor protocol Display: AnyObject {
    /// Starts drawing on a terminal that has just been taken, after sending `sequence`.
    func begin(with sequence: [UInt8])

    /// Keeps a frame, for the next `draw`.
    func accept(_ frame: SharedCells, changedRows: [Int], cursor: GridPoint?)

    /// Brings the terminal up to date, now or as soon as it can take more. Only the latest frame is ever sent.
    ///
    /// - Parameter isUrgent: Whether to go ahead without an answer that the terminal may never give.
    func draw(isUrgent: Bool)

    /// Stops trusting what the terminal shows, in a window that may have a new size.
    func invalidate(windowSize: GridSize)

    /// Sends bytes that draw nothing, in order with the frames.
    func send(_ sequence: [UInt8])

    /// Sends what is waiting, and stops drawing.
    func end()

    /// After the last `end`.
    func close()
}
