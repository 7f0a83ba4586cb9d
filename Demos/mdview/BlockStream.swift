import CellMarkdown

/// Takes Markdown as it arrives, and hands on each part once nothing can change it.
struct BlockStream {
    enum Part {
        case block(MarkdownBlock)
        /// Some lines of a source that is beyond the limits of Markdown.
        case plain(String)
    }

    private var document: MarkdownDocument = MarkdownDocument()
    private var finishedCount: Int = 0

    /// The unfinished line, once the source is taken for plain text.
    private var plainRest: String?

    /// What has arrived and may still change.
    private(set) var pending: [Part] = []

    /// Returns the parts that are now finished.
    mutating func append(_ text: String) -> [Part] {
        guard plainRest == nil else { return appendPlain(text) }
        document.append(text)
        guard !document.isPlainText else { return pending + appendPlain(text) }
        let end: Int = max(document.settledCount, finishedCount)
        let parts: [Part] = document.dropFirst(finishedCount).map(Part.block)
        defer { (pending, finishedCount) = (Array(parts.dropFirst(end - finishedCount)), end) }
        return Array(parts.prefix(end - finishedCount))
    }

    /// Returns the rest. Its last line is whole now, however it looks.
    mutating func finish() -> [Part] {
        let last: [Part] = plainRest == "" ? [] : append("\n")
        return last + exchange(&pending, with: [])
    }

    private mutating func appendPlain(_ text: String) -> [Part] {
        var lines: [Substring] = ((plainRest ?? "") + text).split(
            omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        let rest = String(lines.removeLast())
        (plainRest, pending) = (rest, rest.isEmpty ? [] : [.plain(rest)])
        return stride(from: 0, to: lines.count, by: 100).map {
            .plain(lines[$0...].prefix(100).joined(separator: "\n"))
        }
    }
}

extension BlockStream.Part: View {
    var body: some View {
        switch self {
        case .block(let block): block
        case .plain(let text): Text(text).frame(maxWidth: .infinity, alignment: .leading)
        }
    }
}
