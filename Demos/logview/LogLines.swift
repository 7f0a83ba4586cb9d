import Foundation

/// The lines of a log, kept as the bytes that were read and the offsets at which lines end.
///
/// A line keeps its index for good, also when older ones are dropped. A copy shares all but the newest block.
struct LogLines: RandomAccessCollection, Sendable {
    private struct Block {
        let firstIndex: Int

        /// The first line's number in its file. A notice from the viewer has none.
        let firstNumber: Int?
        var bytes: [UInt8] = []

        /// Where each finished line ends, after its line feed. Any further bytes are a line still being written.
        var ends: [Int32] = []

        var finishedBytes: Int { Int(ends.last ?? 0) }
        var lineCount: Int { ends.count + (bytes.count > finishedBytes ? 1 : 0) }
        var cost: Int { bytes.count + 4 * ends.count }
    }

    private static let blockSize: Int = 1 << 18

    /// A line is broken once it is this long, so that input with no line feeds can be dropped like any other.
    private static let longestLine: Int = 4 << 20

    private let byteLimit: Int
    private var blocks: [Block] = []
    private var open: Block = Block(firstIndex: 0, firstNumber: 1)
    private var cost: Int = 0

    init(byteLimit: Int) {
        self.byteLimit = byteLimit
    }

    var startIndex: Int { (blocks.first ?? open).firstIndex }
    var endIndex: Int { open.firstIndex + open.lineCount }

    /// The lines before this index will not change.
    var finishedIndex: Int { open.firstIndex + open.ends.count }

    subscript(index: Int) -> LogLine {
        let block: Block = block(holding: index)
        let line: Int = index - block.firstIndex
        let start: Int = line == 0 ? 0 : Int(block.ends[line - 1])
        var end: Int = line < block.ends.count ? Int(block.ends[line]) : block.bytes.count
        if end > start, block.bytes[end - 1] == 0x0A { end -= 1 }
        while end > start, block.bytes[end - 1] == 0x0D { end -= 1 }
        return LogLine(number: block.firstNumber.map { $0 + line }, bytes: block.bytes[start..<end])
    }

    private func block(holding index: Int) -> Block {
        guard index < open.firstIndex else { return open }
        var (low, high): (Int, Int) = (0, blocks.count)
        while high - low > 1 {
            let middle: Int = (low + high) / 2
            if blocks[middle].firstIndex <= index { low = middle } else { high = middle }
        }
        return blocks[low]
    }

    /// The indices of the lines from `start` on that match. It gives up if its task is cancelled.
    func indices(matching query: Query, from start: Int) -> [Int] {
        var found: [Int] = []
        for block in blocks + [open] where block.firstIndex + block.lineCount > start && !Task.isCancelled {
            guard block.firstNumber != nil else { continue }
            block.bytes.withUnsafeBytes { bytes in
                block.ends.withUnsafeBufferPointer { ends in
                    var (line, checked): (Int, Int) = (0, 0)
                    for offset in query.candidates(in: bytes) where offset >= checked {
                        while line < ends.count, Int(ends[line]) <= offset { line += 1 }
                        checked = line < ends.count ? Int(ends[line]) : bytes.count
                        let text = UnsafeRawBufferPointer(
                            rebasing: bytes[(line == 0 ? 0 : Int(ends[line - 1]))..<checked])
                        guard block.firstIndex + line >= start, !query.matches(in: text, limit: 1).isEmpty
                        else { continue }
                        found.append(block.firstIndex + line)
                    }
                }
            }
        }
        return found
    }

    mutating func append(_ bytes: UnsafeBufferPointer<UInt8>) {
        guard let start = bytes.baseAddress.map(UnsafeRawPointer.init) else { return }
        let base: Int = open.bytes.count
        open.bytes.append(contentsOf: bytes)
        var offset: Int = 0
        while let lineFeed = memchr(start + offset, 0x0A, bytes.count - offset) {
            offset = Int(bitPattern: lineFeed) - Int(bitPattern: start) + 1
            open.ends.append(Int32(base + offset))
        }
        if open.bytes.count - open.finishedBytes >= LogLines.longestLine { finishLine() }
        if open.finishedBytes >= LogLines.blockSize {
            closeBlock(nextNumber: open.firstNumber.map { $0 + open.ends.count })
        }
    }

    /// Adds a line of the viewer's own. The lines after it count from 1.
    mutating func appendNotice(_ text: String) {
        finishLine()
        closeBlock(nextNumber: nil)
        open.bytes = Array(text.utf8)
        finishLine()
        closeBlock(nextNumber: 1)
    }

    private mutating func finishLine() {
        if open.bytes.count > open.finishedBytes { open.ends.append(Int32(open.bytes.count)) }
    }

    private mutating func closeBlock(nextNumber: Int?) {
        var block: Block = open
        open = Block(
            firstIndex: finishedIndex, firstNumber: nextNumber,
            bytes: Array(block.bytes[block.finishedBytes...]))
        guard !block.ends.isEmpty else { return }
        // Copying also gives back the spare capacity.
        block.bytes = block.bytes.withUnsafeBufferPointer {
            Array(UnsafeBufferPointer(rebasing: $0[..<block.finishedBytes]))
        }
        blocks.append(block)
        cost += block.cost
        while cost > byteLimit, blocks.count > 1 { cost -= blocks.removeFirst().cost }
    }
}

struct LogLine: Sendable {
    /// Nil for a notice from the viewer.
    let number: Int?

    /// Without the line ending.
    let bytes: ArraySlice<UInt8>
}
