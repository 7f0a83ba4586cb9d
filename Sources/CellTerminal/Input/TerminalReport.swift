import CellGrid

/// Something that the terminal says, in answer to a query or by itself, as opposed to what the user does.
package enum TerminalReport: Equatable, Sendable {
    case cursor(GridPoint)
    case background(CellColor)
    /// The answer to a request for the primary device attributes, which every terminal gives.
    case attributes
    /// The first of the secondary device attributes.
    case model(Int)
    case focus(Bool)
    case colorScheme(isLight: Bool)
    /// The paste that has just ended was longer than the limit.
    case pasteTruncated(droppedBytes: Int)
}
