import Foundation

/// Reads a file or a pipe for as long as it grows. It blocks, so it has a thread to itself.
struct LogReader: Sendable {
    struct Snapshot: Sendable {
        var lines: LogLines

        /// Whether all that the file held at the start has been read.
        var isLoaded: Bool = false

        /// Why nothing more will come.
        var ending: String?
    }

    struct Failure: Error, CustomStringConvertible {
        var description: String = String(cString: strerror(errno))
    }

    private let path: String?
    private let byteLimit: Int
    private var descriptor: Int32
    private var snapshot: Snapshot

    /// Where a regular file has been read up to. A pipe has no position.
    private var position: Int?

    /// The last bytes read. If the file no longer has them in that place, it has been written afresh.
    private var tail: [UInt8] = []
    private var isAtStart: Bool = true
    private var isSkippingLine: Bool = false

    /// Whether lines end in a carriage return alone. It is decided by the first bytes, and a line feed ends it.
    private var endsLinesWithReturn: Bool?

    /// Opens a file, or standard input if `path` is nil.
    init(path: String?, byteLimit: Int) throws(Failure) {
        (self.path, self.byteLimit) = (path, byteLimit)
        snapshot = Snapshot(lines: LogLines(byteLimit: byteLimit))
        // A named pipe would otherwise keep the screen from opening until it had a writer.
        descriptor = path.map { open($0, O_RDONLY | O_CLOEXEC | O_NONBLOCK) } ?? STDIN_FILENO
        var status: stat = stat()
        guard descriptor >= 0, fstat(descriptor, &status) == 0 else { throw Failure() }
        guard status.st_mode & S_IFMT != S_IFDIR else { throw Failure(description: "Is a directory") }
        guard isatty(descriptor) == 0 else {
            throw Failure(description: "Is a terminal; name a file or pipe something in")
        }
        snapshot.isLoaded = status.st_mode & S_IFMT != S_IFREG
        guard !snapshot.isLoaded else { return }
        try LogReader.checkEncoding(of: bytes(at: 0, count: 2))
        let skipped: Int = max(Int(status.st_size) - byteLimit, 0)
        (position, isSkippingLine, isAtStart) = (skipped, skipped > 0, skipped == 0)
    }

    /// Starts reading. A consumer that falls behind gets only the latest snapshot.
    func snapshots() -> AsyncStream<Snapshot> {
        AsyncStream(bufferingPolicy: .bufferingNewest(1)) { continuation in
            Thread.detachNewThread {
                var reader: LogReader = self
                reader.follow { continuation.yield($0) }
                continuation.finish()
            }
        }
    }

    private mutating func follow(publish: (Snapshot) -> Void) {
        let buffer: UnsafeMutableBufferPointer<UInt8> = .allocate(capacity: 1 << 16)
        defer { buffer.deallocate() }
        while snapshot.ending == nil {
            do {
                let count: Int = try read(into: buffer)
                if count > 0 {
                    try take(UnsafeMutableBufferPointer(rebasing: buffer[..<count]))
                } else if position == nil {
                    snapshot.ending = "Ended"
                } else if !exchange(&snapshot.isLoaded, with: true) {
                    // The news is that there is no more.
                } else if !reopenIfReplaced() {
                    Thread.sleep(forTimeInterval: 0.05)
                    continue
                }
            } catch {
                snapshot.ending = error.description
            }
            publish(snapshot)
        }
    }

    private mutating func read(into buffer: UnsafeMutableBufferPointer<UInt8>) throws(Failure) -> Int {
        if let position, bytes(at: position - tail.count, count: tail.count) != tail {
            restart(noting: "The file was truncated")
            return try read(into: buffer)
        }
        while true {
            var request: pollfd = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
            if position == nil, poll(&request, 1, -1) < 0, errno == EINTR { continue }
            let count: Int =
                position.map { pread(descriptor, buffer.baseAddress, buffer.count, off_t($0)) }
                ?? Foundation.read(descriptor, buffer.baseAddress, buffer.count)
            if count >= 0 { return count }
            guard errno == EINTR || errno == EAGAIN else { throw Failure() }
        }
    }

    private mutating func take(_ bytes: UnsafeMutableBufferPointer<UInt8>) throws(Failure) {
        tail = (tail + bytes.suffix(256)).suffix(256)
        if endsLinesWithReturn != false, bytes.contains(0x0A) { endsLinesWithReturn = false }
        if endsLinesWithReturn == nil, bytes.contains(0x0D) { endsLinesWithReturn = !isProgress(bytes) }
        if endsLinesWithReturn == true {
            for index in bytes.indices where bytes[index] == 0x0D { bytes[index] = 0x0A }
        }
        var start: Int = 0
        if exchange(&isAtStart, with: false) {
            try LogReader.checkEncoding(of: Array(bytes.prefix(2)))
            if bytes.starts(with: "\u{FEFF}".utf8) { start = 3 }
        } else if exchange(&isSkippingLine, with: false) {
            start = bytes.firstIndex(of: 0x0A).map { $0 + 1 } ?? 0
            snapshot.lines.appendNotice("Only the last \(byteLimit >> 20) MiB are shown")
        }
        position? += bytes.count
        snapshot.lines.append(UnsafeBufferPointer(rebasing: bytes[start...]))
    }

    /// Whether bytes with carriage returns and no line feed are one line that is being rewritten. Such a line starts
    /// with a return, erases itself, gives a percentage each time, or comes down a pipe a state at a time.
    private func isProgress(_ bytes: UnsafeMutableBufferPointer<UInt8>) -> Bool {
        let states: [Slice<UnsafeMutableBufferPointer<UInt8>>] = bytes.split(separator: 0x0D)
        return bytes.first == 0x0D || bytes.contains("\u{1B}[K".utf8) || position == nil && states.count < 2
            || states.allSatisfy { $0.contains(UInt8(ascii: "%")) }
    }

    /// Moves to the file that now has the name, if that is another one and has been written to. Until then, the
    /// old one may still be.
    private mutating func reopenIfReplaced() -> Bool {
        var (named, held): (stat, stat) = (stat(), stat())
        guard let path, stat(path, &named) == 0, fstat(descriptor, &held) == 0,
            (named.st_dev, named.st_ino) != (held.st_dev, held.st_ino), named.st_mode & S_IFMT == S_IFREG,
            named.st_size > 0
        else { return false }
        let replacement: Int32 = open(path, O_RDONLY | O_CLOEXEC)
        guard replacement >= 0 else { return false }
        close(exchange(&descriptor, with: replacement))
        restart(noting: "The file was replaced")
        return true
    }

    private mutating func restart(noting notice: String) {
        (position, tail, isAtStart, endsLinesWithReturn) = (0, [], true, nil)
        snapshot.lines.appendNotice(notice)
    }

    private func bytes(at offset: Int, count: Int) -> [UInt8] {
        var bytes: [UInt8] = Array(repeating: 0, count: count)
        let found: Int = pread(descriptor, &bytes, count, off_t(offset))
        return Array(bytes.prefix(max(found, 0)))
    }

    private static func checkEncoding(of firstBytes: [UInt8]) throws(Failure) {
        guard firstBytes == [0xFF, 0xFE] || firstBytes == [0xFE, 0xFF] else { return }
        throw Failure(description: "Is UTF-16, not UTF-8; pipe it through iconv -f UTF-16 -t UTF-8")
    }
}
