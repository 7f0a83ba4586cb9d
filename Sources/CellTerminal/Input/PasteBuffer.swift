import Foundation

/// Collects a bracketed paste, up to its end marker.
struct PasteBuffer {
    /// Bytes beyond this many are read and dropped.
    static let limit: Int = 16 << 20

    private static let endMarker: [UInt8] = Array("\u{1B}[201~".utf8)

    private(set) var bytes: [UInt8] = []
    private(set) var droppedCount: Int = 0
    /// How much of the end marker the latest bytes could be. These are held back.
    private var matched: Int = 0

    /// Returns the number of bytes used if the paste ends in `input`, and nil if it goes on.
    mutating func append(_ input: UnsafeBufferPointer<UInt8>) -> Int? {
        let marker: [UInt8] = PasteBuffer.endMarker
        var index: Int = 0
        while index < input.count {
            if input[index] == marker[matched] {
                index += 1
                matched = (matched + 1) % marker.count
                if matched == 0 { return index }
            } else if matched > 0 {
                keep(marker[..<matched])
                matched = 0
            } else {
                let end: Int = input.firstIndex(of: marker[0], from: index)
                keep(UnsafeBufferPointer(rebasing: input[index..<end]))
                index = end
            }
        }
        return nil
    }

    /// Empties the buffer. Terminals send line breaks as CR, or as they were copied; all become "\n".
    mutating func takeText() -> String {
        defer { self = PasteBuffer() }
        var text: [UInt8] = []
        text.reserveCapacity(bytes.count)
        bytes.withUnsafeBufferPointer { bytes in
            var start: Int = 0
            while start < bytes.count {
                let end: Int = bytes.firstIndex(of: UInt8(ascii: "\r"), from: start)
                text.append(contentsOf: UnsafeBufferPointer(rebasing: bytes[start..<end]))
                start = end + 1
                if end < bytes.count, start == bytes.count || bytes[start] != UInt8(ascii: "\n") {
                    text.append(UInt8(ascii: "\n"))
                }
            }
        }
        return String(decoding: text, as: UTF8.self)
    }

    private mutating func keep(_ more: some Collection<UInt8>) {
        let room: Int = PasteBuffer.limit - bytes.count
        droppedCount += max(more.count - room, 0)
        more.count <= room ? bytes.append(contentsOf: more) : bytes.append(contentsOf: more.prefix(room))
    }
}

extension UnsafeBufferPointer<UInt8> {
    /// The position of `byte`, or `count`. `memchr` keeps a large paste quick in debug builds too.
    fileprivate func firstIndex(of byte: UInt8, from start: Int) -> Int {
        guard let baseAddress, let found = memchr(baseAddress + start, Int32(byte), count - start) else {
            return count
        }
        return UnsafeRawPointer(found) - UnsafeRawPointer(baseAddress)
    }
}
