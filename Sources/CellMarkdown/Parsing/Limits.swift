/// What a document may ask for. One that asks for more is shown as plain text.
enum Limits {
    struct Exceeded: Error {}

    static var bytes: Int { 1 << 20 }

    static var lines: Int { 50_000 }

    /// Of quotes and lists in one another, and of emphasis and links.
    static var depth: Int { 32 }

    /// In one table.
    static var cells: Int { 20_000 }

    /// Of the bytes that the parser may read again in looking for the ends of images, HTML and addresses.
    private static var rescans: Int { 100_000_000 }

    /// Refuses the lines on which the parser itself would take too long.
    static func check(_ lines: [ArraySlice<UInt8>]) throws {
        var (columns, cells, openings, rescans): (Int, Int, Int, Int) = (0, 0, 0, 0)
        for line in lines {
            if line.allSatisfy(\.isBlank) { (columns, cells, openings) = (0, 0, 0) }
            if line.isTableDelimiter { columns = max(columns, line.count { $0 == UInt8(ascii: "|") }) }
            let (ofParagraph, ofWord): (Int, Int) = costlyMarks(in: line)
            cells += columns
            openings += ofParagraph
            rescans += (openings + ofWord) * line.count
            guard cells <= Limits.cells, rescans <= Limits.rescans, nesting(of: line) <= 4 * depth else {
                throw Exceeded()
            }
        }
    }

    /// Counts the marks after which the parser may search the rest of the paragraph, and the rest of the word.
    private static func costlyMarks(in line: ArraySlice<UInt8>) -> (ofParagraph: Int, ofWord: Int) {
        var (ofParagraph, ofWord, previous): (Int, Int, UInt8) = (0, 0, 0)
        for byte in line {
            switch (Unicode.Scalar(previous), Unicode.Scalar(byte)) {
            case ("!", "["), ("<", "?"), ("<", "!"): ofParagraph += 1
            case ("w", "."), (")", ")"): ofWord += 1
            default: break
            }
            previous = byte
        }
        return (ofParagraph, ofWord)
    }

    /// The number of markers that start a line. A long rule such as `- - -` has many, and is no nesting.
    private static func nesting(of line: ArraySlice<UInt8>) -> Int {
        let markers: ArraySlice<UInt8> = line[..<line.afterContainerMarkers.startIndex]
        let isRule: Bool = markers.count == line.count && Set(line.filter { !$0.isBlank }).count == 1
        if isRule, line.contains(where: { $0.isOne(of: "-*") }) { return 0 }
        return zip(markers, markers.dropFirst()).count {
            $0 == UInt8(ascii: ">") || !$0.isBlank && $1.isBlank
        }
    }
}
