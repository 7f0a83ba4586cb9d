import CellUI

/// One line, after its number.
struct LogRow: View, Equatable {
    /// How many bytes of a line are shown until the user asks for all.
    private static let excerptLength: Int = 1000

    let number: Int?
    let bytes: ArraySlice<UInt8>
    let digits: Int
    let query: Query?
    let isCurrent: Bool
    let isWhole: Bool

    var body: some View {
        HStack(alignment: .top) {
            Text(number.map(String.init) ?? "")
                .foregroundStyle(isCurrent ? Color.accentColor : .secondary)
                .inverted(isCurrent)
                .fixedSize()
                .frame(minWidth: CGFloat(digits), alignment: .trailing)
            // Among equals the stack would ask for its least width, which wraps it at every character.
            (number == nil ? notice : content).layoutPriority(1)
        }
    }

    private var notice: Text {
        Text("── \(String(decoding: bytes, as: UTF8.self)) ──").foregroundStyle(.tint)
    }

    private var content: Text {
        // Of a long line that was rewritten again and again, only the last states can still be seen.
        if !isWhole, bytes.count > LogRow.excerptLength,
            let start = bytes.suffix(LogRow.excerptLength).firstIndex(of: 0x0D)
        {
            return Text(ansi: highlighted(String(decoding: bytes[start...], as: UTF8.self)))
        }
        let shown: Range<Int> = excerpt
        let text = Text(ansi: highlighted(String(decoding: bytes[shown], as: UTF8.self)))
        guard shown.count < bytes.count else { return text }
        let before = Text(shown.lowerBound > bytes.startIndex ? "… " : "")
        let hidden: String = (bytes.count - shown.count).grouped
        return before.dim() + text + Text(" … \(hidden) more bytes (x shows them)").foregroundStyle(.tint)
    }

    /// The start of a long line, or the part around its first match.
    private var excerpt: Range<Int> {
        guard !isWhole, bytes.count > LogRow.excerptLength + 100 else { return bytes.indices }
        let match: Range<Int> = bytes.withUnsafeBytes { query?.matches(in: $0, limit: 1).first } ?? 0..<0
        let start: Int =
            bytes.startIndex + (match.upperBound > LogRow.excerptLength ? max(match.lowerBound - 20, 0) : 0)
        func boundary(from index: Int) -> Int {
            bytes.suffix(from: min(index, bytes.endIndex)).prefix(4).firstIndex { !UTF8.isContinuation($0) }
                ?? min(index, bytes.endIndex)
        }
        return boundary(from: start)..<boundary(from: start + LogRow.excerptLength)
    }

    /// Puts reverse video around each match, and again after any escape sequence inside one.
    private func highlighted(_ line: String) -> String {
        guard let query else { return line }
        return Array(line.utf8).withUnsafeBytes { line in
            var result: [UInt8] = []
            var copied: Int = 0
            for match in query.matches(in: line, limit: 1000) where match.lowerBound >= copied {
                for run in UnsafeRawBufferPointer(rebasing: line[match]).visibleRuns {
                    let start: Int = match.lowerBound + run.lowerBound
                    result += line[copied..<start]
                    copied = start + run.count
                    result += Array("\u{1B}[7m".utf8) + Array(line[start..<copied]) + Array("\u{1B}[27m".utf8)
                }
            }
            return String(decoding: result + Array(line[copied...]), as: UTF8.self)
        }
    }

    /// A line only ever grows, so its bytes need not be compared.
    nonisolated static func == (left: LogRow, right: LogRow) -> Bool {
        (left.bytes.indices, left.digits, left.query, left.isCurrent, left.isWhole)
            == (right.bytes.indices, right.digits, right.query, right.isCurrent, right.isWhole)
    }
}

extension Int {
    /// With commas between the thousands.
    var grouped: String {
        self < 1000 ? String(self) : (self / 1000).grouped + String(format: ",%03d", self % 1000)
    }
}
