import Foundation
import Testing

/// A shell in tmux with some lines of history and the inline fixture below them.
final class InlineShell {
    let tmux: Tmux
    private let earlier: [String]

    /// - Parameter earlierCount: How many lines the shell prints first. 40 fill the window.
    init(earlierCount: Int = 2, command: String = "terminal-fixture inline") throws {
        earlier = (0..<earlierCount).map { "earlier \($0)" }
        tmux = try Tmux()
        try tmux.sandbox.write(earlier.map { $0 + "\n" }.joined(), to: "earlier")
        try tmux.sandbox.write(#"printf '\033[H\033[2J\033[3J'; cat earlier; "# + command, to: "script")
        try tmux.run(". ./script")
        try tmux.wait(for: "keys:")
    }

    static func box(width: Int = 80, rowCount: Int = 2, keys: String = "") -> [String] {
        let edge = String(repeating: "─", count: width - 2)
        let rows = (0..<rowCount).map { "row \($0)" } + ["keys:" + keys]
        return ["┌\(edge)┐"]
            + rows.map { "│" + $0 + String(repeating: " ", count: width - 2 - $0.count) + "│" }
            + ["└\(edge)┘"]
    }

    /// The history and the screen, with wrapped lines joined and without the blank rows at the end.
    var history: [String] {
        get throws {
            var lines = try tmux.tmux("capture-pane", "-p", "-J", "-S", "-").components(separatedBy: "\n")
                .map { String($0.reversed().drop(while: \.isWhitespace).reversed()) }
            while lines.last == "" { lines.removeLast() }
            return lines
        }
    }

    /// Waits until the earlier lines, each once, and then `lines` are all that there is.
    func expect(_ lines: [String]) throws {
        try poll(orReport: { "The history is:\n" + (try history).suffix(70).joined(separator: "\n") }) {
            try history == earlier + lines ? () : nil
        }
    }
}
