import Foundation
import Testing

/// A process on a terminal of its own with no emulator behind it, for tests of bytes, modes and signals.
final class PseudoTerminal {
    enum Ending: Equatable {
        case exited(Int32)
        case killed(by: Int32)
    }

    /// The answer to a request for the device's attributes.
    static let attributes = "\u{1B}[?62;22c"

    let sandbox: Sandbox
    private(set) var processID: pid_t = 0
    /// Everything read so far. Nothing is read unless the test waits or sends, so the terminal can fall behind.
    private(set) var bytes: [UInt8] = []

    private var primary: Int32 = -1
    private var secondary: Int32 = -1
    private var initialModes = termios()
    private var ending: Ending?
    private let answers: Bool
    /// How much of a request for the device's attributes the latest bytes are.
    private var matchedCount = 0

    /// - Parameters:
    ///   - command: A simple command for `sh`, which execs it. It may have redirections.
    ///   - environment: Changes to the sandbox's environment; nil removes a variable.
    ///   - isControlling: False starts the process with no controlling terminal.
    ///   - answers: Whether a request for the device's attributes is answered when it is read, as any terminal does.
    init(
        running command: String, width: Int = 80, height: Int = 24, environment: [String: String?] = [:],
        isControlling: Bool = true, answers: Bool = true
    ) throws {
        self.answers = answers
        sandbox = try Sandbox()
        let variables = sandbox.environment.mapValues(Optional.some).merging(environment) { $1 }
            .compactMapValues { $0 }
        try spawning.withLock {
            try #require(openpty(&primary, &secondary, nil, nil, nil) == 0)
            for descriptor in [primary, secondary] { _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC) }
            _ = fcntl(primary, F_SETFL, O_NONBLOCK)
            tcgetattr(secondary, &initialModes)
            resize(width: width, height: height)
            let script = "ulimit -c 0; cd '\(sandbox.folder.path)'; exec \(command)"
            // The first terminal that a session's leader opens becomes its controlling one.
            processID = try spawn(
                ["/bin/sh", "-c", script], environment: variables,
                streams: String(cString: ttyname(secondary)),
                flags: O_RDWR | (isControlling ? 0 : O_NOCTTY))
        }
    }

    deinit {
        if ending == nil, processID > 0 {
            kill(processID, SIGKILL)
            waitpid(processID, nil, 0)
        }
        close(primary)
        close(secondary)
    }

    var output: String { String(decoding: bytes, as: UTF8.self) }

    var hasInitialModes: Bool {
        var modes = termios()
        tcgetattr(secondary, &modes)
        func values(_ modes: termios) -> [Int] {
            [modes.c_iflag, modes.c_oflag, modes.c_cflag, modes.c_lflag].map { Int($0) }
                + withUnsafeBytes(of: modes.c_cc) { $0.map { Int($0) } }
        }
        return values(modes) == values(initialModes)
    }

    /// How many of the bytes sent a process could read now.
    var unreadCount: Int {
        var count: Int32 = 0
        // Polling has the kernel deliver what is still on its way.
        var request = pollfd(fd: secondary, events: Int16(POLLIN), revents: 0)
        Foundation.poll(&request, 1, 0)
        #if canImport(Darwin)
        // FIONREAD, a macro that Swift does not import there.
        _ = ioctl(secondary, 0x4004_667F, &count)
        #else
        _ = ioctl(secondary, UInt(FIONREAD), &count)
        #endif
        return Int(count)
    }

    /// Does what a shell does to the modes when its job stops.
    func resetModes() {
        tcsetattr(secondary, TCSANOW, &initialModes)
    }

    func send(_ text: String) throws {
        var rest = Array(text.utf8)[...]
        while !rest.isEmpty {
            var request = pollfd(fd: primary, events: Int16(POLLOUT | POLLIN), revents: 0)
            try #require(Foundation.poll(&request, 1, 20_000) > 0, "The process does not read its input")
            rest = rest.dropFirst(max(rest.withUnsafeBytes { write(primary, $0.baseAddress, $0.count) }, 0))
            if !rest.isEmpty { readAvailable() }
        }
    }

    func resize(width: Int, height: Int) {
        var size = winsize(ws_row: UInt16(height), ws_col: UInt16(width), ws_xpixel: 0, ws_ypixel: 0)
        _ = ioctl(primary, UInt(TIOCSWINSZ), &size)
    }

    func signal(_ number: Int32) {
        kill(processID, number)
    }

    /// Closes the terminal's window.
    func hangUp() {
        close(primary)
        primary = -1
    }

    func count(of text: String) -> Int {
        output.components(separatedBy: text).count - 1
    }

    /// Forgets what has been read, so that later waits see only new output.
    func discardOutput() {
        readAvailable()
        bytes = []
    }

    func wait(for text: String) throws {
        try poll(orReport: { report(text.debugDescription) }) {
            readAvailable()
            return Data(bytes).range(of: Data(text.utf8)).map { _ in () }
        }
    }

    /// - Parameter isReading: False leaves the terminal stalled until the process has ended.
    @discardableResult
    func waitForEnd(isReading: Bool = true) throws -> Ending {
        try poll(orReport: { report("the process to end") }) {
            var status: Int32 = 0
            if ending == nil, waitpid(processID, &status, WNOHANG) == processID {
                ending = status & 0x7F == 0 ? .exited(status >> 8) : .killed(by: status & 0x7F)
            }
            if isReading || ending != nil { readAvailable() }
            return ending
        }
    }

    private func readAvailable() {
        var buffer = [UInt8](repeating: 0, count: 1 << 16)
        var request = pollfd(fd: primary, events: Int16(POLLIN), revents: 0)
        while Foundation.poll(&request, 1, 1) > 0, case let count = read(primary, &buffer, buffer.count),
            count > 0
        {
            bytes += buffer[..<count]
            if answers { answerRequests(in: buffer[..<count]) }
        }
    }

    private func answerRequests(in output: ArraySlice<UInt8>) {
        let request = Array("\u{1B}[c".utf8)
        guard matchedCount > 0 || output.withUnsafeBytes({ memchr($0.baseAddress!, 0x1B, $0.count) != nil })
        else { return }
        for byte in output {
            matchedCount = byte == request[matchedCount] ? matchedCount + 1 : byte == request[0] ? 1 : 0
            guard matchedCount == request.count else { continue }
            matchedCount = 0
            _ = write(primary, PseudoTerminal.attributes, PseudoTerminal.attributes.utf8.count)
        }
    }

    private func report(_ goal: String) -> String {
        "Waited in vain for \(goal). The output ends: \(output.suffix(600).debugDescription)"
    }
}
