/// The lines that a program's output leaves in a terminal, where a cursor can go back over the last of them.
struct TerminalOutput {
    private struct Run {
        var string: String
        let style: TextStyle
    }

    private struct Column {
        /// Nil in the further columns of a wide character.
        var character: Character? = " "
        var style: TextStyle = TextStyle()
    }

    /// A move to the right stops here, so that a few bytes cannot make a line of any length.
    private static var farthestMove: Int { 500 }

    private var finished: [Run] = []

    /// The last line is kept as runs until the cursor moves on it, and in columns from then on.
    private var line: [Run] = []
    private var columns: [Column]?
    private var cursor: Int = 0

    /// Whether the cursor went back to the start. Most such lines end next, and need not be put in columns.
    private var hasReturned: Bool = false

    /// The number of backspaces since the last character.
    private var backspaces: Int = 0

    mutating func write(_ string: String, in style: TextStyle) {
        guard columns != nil || hasReturned else { return line.append(Run(string: string, style: style)) }
        var row: [Column] = takeColumns()
        for character in string { write(character, in: style, to: &row) }
        columns = row
    }

    mutating func endLine() {
        flushLine()
        append(Run(string: "\n", style: finished.last?.style ?? TextStyle()))
    }

    mutating func finish() -> [Text] {
        flushLine()
        return finished.map { Text(storage: .string($0.string), style: $0.style) }
    }

    // MARK: The cursor

    mutating func move(to column: Int) {
        (hasReturned, backspaces) = (true, 0)
        if column > 0 { move(by: column) }
    }

    mutating func move(by count: Int) {
        let row: [Column] = takeColumns()
        cursor = min(max(cursor + count, 0), max(row.count, cursor, TerminalOutput.farthestMove))
        (columns, backspaces) = (row, 0)
    }

    /// Goes back over a whole character, as pagers do.
    mutating func backspace() {
        let row: [Column] = takeColumns()
        cursor = cursor > row.count ? cursor - 1 : row[..<cursor].lastIndex { $0.character != nil } ?? 0
        (columns, backspaces) = (row, backspaces + 1)
    }

    mutating func erase(before: Bool, after: Bool) {
        // Many programs erase after each colour, at the end of the line.
        guard columns != nil || hasReturned || before else { return }
        var row: [Column] = takeColumns()
        TerminalOutput.blank((before ? 0 : cursor)..<(after ? .max : cursor + 1), in: &row)
        if after { row.removeLast(before ? row.count : max(row.count - cursor, 0)) }
        columns = row
    }

    // MARK: Columns

    private mutating func takeColumns() -> [Column] {
        var row: [Column] = columns.take() ?? []
        for run in exchange(&line, with: []) {
            for character in run.string { write(character, in: run.style, to: &row) }
        }
        if exchange(&hasReturned, with: false) { cursor = 0 }
        return row
    }

    private mutating func write(_ character: Character, in style: TextStyle, to row: inout [Column]) {
        let isOverstrike: Bool = exchange(&backspaces, with: 0) == 1 && cursor < row.count
        let width: Int =
            character == "\t" ? 8 - cursor % 8 : character.isASCII ? 1 : ShapedText(String(character)).width
        guard width > 0 else { return }
        var column = Column(character: character, style: style)
        if isOverstrike { column = TerminalOutput.strike(column, over: row[cursor]) }
        row += repeatElement(Column(), count: max(cursor + width - row.count, 0))
        if character != "\t" {
            TerminalOutput.blank(cursor..<cursor + width, in: &row)
            row[cursor] = column
            for rest in cursor + 1..<cursor + width { row[rest].character = nil }
        }
        cursor += width
    }

    /// A typewriter's emphasis: a character twice is bold, and one with an underscore is underlined.
    private static func strike(_ new: Column, over old: Column) -> Column {
        guard old.character != " ", new.character != " " else { return new }
        if new.character == old.character {
            return Column(character: new.character, style: TextStyle(.bold, true).over(old.style))
        }
        guard new.character == "_" || old.character == "_" else { return new }
        let kept: Column = new.character == "_" ? old : new
        return Column(character: kept.character, style: TextStyle(.underline, true).over(kept.style))
    }

    /// Also blanks the rest of any wide character that is partly in the range.
    private static func blank(_ range: Range<Int>, in row: inout [Column]) {
        guard range.lowerBound < row.count else { return }
        let start: Int = row[...range.lowerBound].lastIndex { $0.character != nil } ?? 0
        let end: Int =
            row[min(range.upperBound, row.count)...].firstIndex { $0.character != nil } ?? row.count
        for index in start..<end { row[index] = Column() }
    }

    private mutating func flushLine() {
        for run in line { append(run) }
        for column in columns ?? [] {
            if let character = column.character {
                append(Run(string: String(character), style: column.style))
            }
        }
        (line, columns, cursor, hasReturned, backspaces) = ([], nil, 0, false, 0)
    }

    private mutating func append(_ run: Run) {
        guard finished.last?.style == run.style else { return finished.append(run) }
        finished[finished.count - 1].string += run.string
    }
}
