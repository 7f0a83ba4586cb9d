import CellUI

/// A layout that rounds to cells, and so is called in cells under any `pointScale`.
protocol WholeCellLayout: Layout {}

extension WholeCellLayout {
    /// Not a stack, and counted in cells.
    public static var layoutProperties: LayoutProperties {
        var properties = LayoutProperties()
        properties.countsInCells = true
        return properties
    }
}
