import CellGrid

/// Turns the rows of full-screen frames into bytes. The terminal's style is plain before and after each call.
@MainActor protocol FrameEncoder: AnyObject {
    /// Whether `scroll` can be used.
    var canScroll: Bool { get }

    /// Whether the encoder has lost track of the screen, so that the next frame has to be a repaint.
    var needsRepaint: Bool { get }

    /// Clears a window and draws all of `frame`. The cursor is left at `cursor`, or anywhere if that is nil.
    func repaint(_ frame: SharedCells, in window: GridSize, cursor: GridPoint?, into output: inout [UInt8])

    func scroll(_ scroll: Scroll, into output: inout [UInt8])

    /// Draws some rows of `frame` over the ones that are `shown`.
    func update(
        rows: [Int], of frame: SharedCells, over shown: SentRows, cursor: GridPoint?,
        into output: inout [UInt8])

    func close()
}
