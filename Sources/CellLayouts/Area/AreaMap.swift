/// The rectangle that each name covers in a picture of areas.
struct AreaMap: Hashable {
    struct Area: Hashable {
        let columns: Range<Int>
        let rows: Range<Int>
    }

    struct Mistake: Hashable {
        let problem: String
        let remedy: String
    }

    let columnCount: Int
    let rowCount: Int
    private(set) var areas: [String: Area] = [:]

    /// In the order in which they are first met.
    private(set) var names: [String] = []
    private(set) var mistakes: [Mistake] = []

    /// Reads a row from each line that is not blank, and a cell from each word. A word of dots is an empty cell.
    init(_ picture: String) {
        let cells: [[String]] = picture.split(whereSeparator: \.isNewline)
            .map { $0.split { $0.isWhitespace || $0 == "\u{FEFF}" }.map(String.init) }.filter { !$0.isEmpty }
        (columnCount, rowCount) = (cells.map(\.count).max() ?? 0, cells.count)
        for (row, words) in cells.enumerated() {
            if words.count != cells[0].count {
                let column: Int = min(words.count, cells[0].count)
                mistakes.append(
                    Mistake(
                        problem:
                            "\(place(row, column)) is \(words.count > column ? "one too many" : "missing")",
                        remedy: "Give every row as many cells as the first, with a dot for an empty one."))
            }
            for (column, name) in words.enumerated() where !name.allSatisfy({ $0 == "." }) {
                if let area = areas[name] {
                    guard !area.rows.contains(row) || !area.columns.contains(column) else { continue }
                    mistakes.append(
                        Mistake(
                            problem:
                                "\"\(name)\" at \(place(row, column)) does not make one rectangle with the rest of it",
                            remedy: "Make each area a single rectangle; this cell is left empty."))
                } else {
                    names.append(name)
                    areas[name] = AreaMap.area(from: row, column, in: cells)
                }
            }
        }
    }

    private func place(_ row: Int, _ column: Int) -> String { "row \(row + 1), column \(column + 1)" }

    /// Goes right from a name's first cell as far as it runs, and then down as far as all of that does.
    private static func area(from row: Int, _ column: Int, in cells: [[String]]) -> Area {
        let run: ArraySlice<String> = cells[row][column...].prefix { $0 == cells[row][column] }
        return Area(
            columns: run.indices,
            rows: cells[row...].prefix { $0.dropFirst(column).starts(with: run) }.indices)
    }
}
