/// The part of a grid that no proposal changes: where each cell belongs, the gaps and the alignments.
struct GridPlan {
    struct Cell {
        let row: Int
        var columns: Range<Int>
        let priority: Double
        let anchor: UnitPoint?
        let unsizedAxes: Axis.Set

        var rows: Range<Int> { row..<row + 1 }
        var isSpanning: Bool { columns.count > 1 }
    }

    /// More columns than the widest window has cells could never be told apart.
    private static let longestSpan: Int = 2_000

    /// One cell for each subview, in order.
    private(set) var cells: [Cell] = []
    /// The gap before each column and each row.
    private(set) var columnGaps: [CGFloat] = []
    private(set) var rowGaps: [CGFloat] = []
    private var columnAlignments: [Int: HorizontalAlignment] = [:]
    private var rowAlignments: [VerticalAlignment] = []
    private let alignment: Alignment

    init(_ layout: GridLayout, subviews: LayoutSubviews) {
        alignment = layout.alignment
        assignCells(subviews)
        findGaps(
            across: layout.horizontalSpacing.map { subviews.gap(ofPoints: $0, along: .horizontal) },
            down: layout.verticalSpacing.map { subviews.gap(ofPoints: $0, along: .vertical) },
            spacings: subviews.map(\.spacing))
    }

    func horizontalExtent(of cell: Cell, _ dimensions: ViewDimensions) -> GridTracks.Extent {
        let guide: HorizontalAlignment =
            (cell.isSpanning ? nil : columnAlignments[cell.columns.lowerBound]) ?? alignment.horizontal
        return GridTracks.Extent(
            tracks: cell.columns, length: dimensions.width,
            guide: cell.anchor == nil && !cell.isSpanning ? dimensions[guide] : nil,
            anchor: cell.anchor?.x ?? (guide == .leading ? 0 : guide == .trailing ? 1 : 0.5))
    }

    func verticalExtent(of cell: Cell, _ dimensions: ViewDimensions) -> GridTracks.Extent {
        let guide: VerticalAlignment = rowAlignments[cell.row]
        return GridTracks.Extent(
            tracks: cell.rows, length: dimensions.height,
            guide: cell.anchor == nil && !cell.isSpanning ? dimensions[guide] : nil,
            anchor: cell.anchor?.y ?? (guide == .top ? 0 : guide == .bottom ? 1 : 0.5))
    }

    private mutating func assignCells(_ subviews: LayoutSubviews) {
        var currentRow: GridRowMembership?
        var column: Int = 0
        var outsideRows: [Int] = []
        for subview in subviews {
            let membership: GridRowMembership? = subview[GridRowMembership.self]
            if membership == nil || membership != currentRow {
                rowAlignments.append(membership?.alignment ?? alignment.vertical)
                column = 0
            }
            currentRow = membership
            var span: Int = min(max(subview[GridCellColumns.self], 1), Self.longestSpan)
            if membership == nil {
                outsideRows.append(cells.count)
                span = 1
            } else if columnAlignments[column] == nil {
                columnAlignments[column] = subview[GridColumnAlignment.self]
            }
            cells.append(
                Cell(
                    row: rowAlignments.count - 1, columns: column..<column + span,
                    priority: subview.priority.isNaN ? 0 : subview.priority,
                    anchor: subview[GridCellAnchor.self],
                    unsizedAxes: subview[GridCellUnsizedAxes.self]))
            column += span
        }
        let columnCount: Int = cells.map(\.columns.upperBound).max() ?? 0
        for index in outsideRows { cells[index].columns = 0..<columnCount }
    }

    /// A gap is the largest that the cells facing each other across it ask for, and zero if none do.
    private mutating func findGaps(across: CGFloat?, down: CGFloat?, spacings: [ViewSpacing]) {
        let columnCount: Int = cells.map(\.columns.upperBound).max() ?? 0
        var beforeColumn: [CGFloat?] = [CGFloat?](repeating: nil, count: columnCount)
        var beforeRow: [CGFloat?] = [CGFloat?](repeating: nil, count: rowAlignments.count)
        var lowestInColumn: [Int?] = [Int?](repeating: nil, count: columnCount)
        for (index, cell) in cells.enumerated() {
            let first: Int = cell.columns.lowerBound
            if first > 0 {
                let gap: CGFloat =
                    across ?? spacings[index - 1].distance(to: spacings[index], along: .horizontal)
                beforeColumn[first] = max(beforeColumn[first] ?? gap, gap)
            }
            for column in cell.columns {
                if let above = lowestInColumn[column], cells[above].row == cell.row - 1 {
                    let gap: CGFloat =
                        down ?? spacings[above].distance(to: spacings[index], along: .vertical)
                    beforeRow[cell.row] = max(beforeRow[cell.row] ?? gap, gap)
                }
                lowestInColumn[column] = index
            }
        }
        columnGaps = beforeColumn.map { $0 ?? 0 }
        rowGaps = beforeRow.map { $0 ?? 0 }
    }
}
