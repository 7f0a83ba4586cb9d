import CellUI
import DemoSupport

@main @MainActor enum DiskMap {
    static let keys: KeyList = KeyList([
        "↑ ↓ PgUp PgDn": "select",
        "→ Enter": "open the folder",
        "← Backspace": "go up",
        "s": "sort by size, name or items",
        "!": "reverse the order",
        "Alt-Shift-← →": "move the divider",
        "q": "quit",
    ])

    private static let help: String = """
        usage: diskmap [-x] [DIR]

        Shows what takes up the disk under DIR, or the current folder. It changes no files.
        Sizes are allocated blocks, as du counts them: hard links once, symbolic links not followed.

          -x, --one-file-system   leave out other file systems

        \(keys.text)
        """

    static func main() {
        var paths: [String] = []
        var staysOnOneFileSystem: Bool = false
        var arguments: ArraySlice<String> = CommandLine.arguments.dropFirst()
        while let argument = arguments.popFirst() {
            switch argument {
            case "-h", "--help": return print(help)
            case "-x", "--one-file-system": staysOnOneFileSystem = true
            case "--": paths += exchange(&arguments, with: [])
            case _ where argument.hasPrefix("-"): fail("unknown option \(argument); try --help", status: 2)
            default: paths.append(argument)
            }
        }
        guard paths.count <= 1 else { fail("takes one folder, not \(paths.count); try --help", status: 2) }
        let path: String = paths.first ?? "."
        do {
            let explorer = Explorer(
                scan: try Scan(path: path, staysOnOneFileSystem: staysOnOneFileSystem))
            exit(try Application.run { DiskMapView(explorer: explorer) })
        } catch {
            fail(error is SystemError ? "\(path): \(error)" : "\(error)")
        }
    }

    private static func fail(_ message: String, status: Int32 = 1) -> Never {
        try? FileHandle.standardError.write(contentsOf: Data("diskmap: \(message.printable)\n".utf8))
        exit(status)
    }
}
