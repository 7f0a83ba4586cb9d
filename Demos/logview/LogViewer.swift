import CellUI
import DemoSupport

@main @MainActor enum LogViewer {
    static let keys: KeyList = KeyList([
        "↑ ↓ PgUp PgDn": "scroll; ← → too when not wrapping",
        "Home End": "go to the start, or follow the end",
        "/": "search; a capital makes case matter",
        "n N": "next and previous match",
        "f": "show only the lines that match",
        "Esc": "clear the search",
        "w": "wrap long lines, or not",
        "x": "show very long lines in full",
        "q": "quit",
    ])

    private static let help: String = """
        usage: logview [-S] [--limit MIB] [FILE]

        Shows the end of FILE, or of standard input, and follows it through truncation and rotation.

          -S, --no-wrap   start with long lines cut at the window's edge
          --limit MIB     keep the newest MIB mebibytes (default 256); older lines are dropped

        \(keys.text)
        """

    static func main() {
        var paths: [String] = []
        var wraps: Bool = true
        var limit: Int = 256
        var arguments: ArraySlice<String> = CommandLine.arguments.dropFirst()
        while let argument = arguments.popFirst() {
            switch argument {
            case "-h", "--help": return print(help)
            case "-S", "--no-wrap": wraps = false
            case "--limit":
                guard let value = arguments.popFirst().flatMap({ Int($0) }), (1...65536).contains(value)
                else {
                    fail("--limit takes a whole number of MiB from 1 to 65536", status: 2)
                }
                limit = value
            case "--": paths += exchange(&arguments, with: [])
            case _ where argument.hasPrefix("-") && argument != "-":
                fail("unknown option \(argument); try --help", status: 2)
            default: paths.append(argument)
            }
        }
        guard paths.count <= 1 else { fail("takes one file, not \(paths.count); try --help", status: 2) }
        view(paths.first == "-" ? nil : paths.first, wraps: wraps, byteLimit: limit << 20)
    }

    private static func view(_ path: String?, wraps: Bool, byteLimit: Int) -> Never {
        let log = Log(name: path ?? "standard input")
        do {
            let snapshots: AsyncStream<LogReader.Snapshot> = try LogReader(path: path, byteLimit: byteLimit)
                .snapshots()
            exit(try Application.run { LogView(log: log, wraps: wraps).task { await log.follow(snapshots) } })
        } catch {
            fail(error is LogReader.Failure ? "\(log.name): \(error)" : "\(error)")
        }
    }

    private static func fail(_ message: String, status: Int32 = 1) -> Never {
        let line: String = message.components(separatedBy: .controlCharacters).joined(separator: "?")
        try? FileHandle.standardError.write(contentsOf: Data("logview: \(line)\n".utf8))
        exit(status)
    }
}
