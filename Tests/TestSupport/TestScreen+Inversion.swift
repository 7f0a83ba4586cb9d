extension TestScreen {
    /// A "#" for each cell in reverse video, row by row, with trailing blanks removed.
    public var invertedCells: [String] {
        lines.indices.map { y in
            let columns = (0..<200).filter { cell(x: $0, y: y).isInverted }
            return String((0..<(columns.last ?? -1) + 1).map { columns.contains($0) ? "#" : " " })
        }
    }
}
