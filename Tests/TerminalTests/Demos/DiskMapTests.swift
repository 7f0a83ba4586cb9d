import Foundation
import Testing

@Suite(.onBothEncoders) struct DiskMapTests {
    /// Root reads every folder unless it gives that right up.
    private let asUser = getuid() == 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search " : ""

    /// Makes the folder `top` with a script, and opens it once `du` has had its say.
    private func explore(_ script: String) throws -> (tmux: Tmux, bytes: String) {
        let tmux = try Tmux(width: 110, height: 20)
        try tmux.sandbox.write("mkdir top; cd top\n" + script, to: "make.sh")
        try tmux.run(
            "bash make.sh; \(asUser)du -sk top 2>/dev/null > du.txt; ulimit -n 100; \(asUser)diskmap top")
        try tmux.wait { $0.contains { $0.hasSuffix("Done") || $0.hasSuffix("unreadable") } }
        let kibibytes = try #require(Int(tmux.sandbox.contents(of: "du.txt")?.prefix { $0.isNumber } ?? ""))
        return (tmux, "(\((kibibytes * 1024).formatted(.number.locale(Locale(identifier: "en_US")))) bytes)")
    }

    @Test func `it sorts, drills in and out, and sheds the map in a narrow window`() throws {
        let (tmux, bytes) = try explore(
            "mkdir -p videos/old; head -c 300000 /dev/urandom > videos/film; head -c 90000 /dev/urandom > archive"
        )
        var lines = try tmux.lines
        #expect(lines[0].contains(bytes) && lines[0].contains("4 items"))
        #expect(lines.contains { $0.hasPrefix("┏") })
        func order(_ lines: [String]) -> [String] {
            lines.compactMap { line in ["videos", "archive"].first { line.contains("■ " + $0) } }
        }
        #expect(order(lines) == ["videos", "archive"])

        try tmux.press("Enter")
        lines = try tmux.wait(for: "■ film")
        #expect(lines[0].contains("top/videos"))
        try tmux.press("Left", "s")
        try tmux.wait { order($0) == ["archive", "videos"] }

        try tmux.resize(width: 30, height: 8)
        try tmux.wait { $0.count == 8 && order($0).count == 2 && !$0.joined().contains("┏") }
        try tmux.press("Right")
        try tmux.wait(for: "■ film")
        try tmux.press("q")
        #expect(try tmux.waitForShell() == 0)
    }

    @Test func `totals agree with du whatever the links, names and permissions`() throws {
        let (tmux, bytes) = try explore(
            #"""
            head -c 200000 /dev/urandom > first; ln first second; truncate -s 1G sparse
            ln -s . loop; ln -s /usr outside; mkfifo pipe
            echo x > $'caf\xe9'; echo x > $'two\nlines'; echo x > $'\e[31mred'; echo x > 日本語
            mkdir locked; echo secret > locked/file; chmod 000 locked
            """#)
        defer { chmod(tmux.sandbox.folder.path + "/top/locked", 0o700) }
        let screen = try tmux.lines.joined(separator: "\n")
        for part in [
            bytes, "caf\u{FFFD}", "two␊lines", "␛[31mred", "日本語", "loop@", "! locked/", "! 1 unreadable",
        ] {
            #expect(screen.contains(part))
        }
        #expect(screen.contains("= first") != screen.contains("= second"))
    }

    @Test func `a tree deeper than any path or limit on open files is counted in full`() throws {
        let (tmux, bytes) = try explore(
            """
            ten=$(printf 'a-folder-with-quite-a-long-name/%.0s' {1..10})
            for i in {1..20}; do mkdir -p $ten side; echo x > side/file; cd $ten; done
            """)
        let header = try tmux.lines[0]
        #expect(header.contains(bytes) && header.contains("240 items"))
        try tmux.press("q")
        try tmux.waitForShell()
        try tmux.run("rm -r top")
        try tmux.waitForShell()
    }

    @Test(arguments: [("missing", "No such file or directory"), ("/dev/null", "Not a directory")])
    func `what is not a folder gets one line`(path: String, reason: String) throws {
        let tmux = try Tmux(running: "diskmap \(path) 2> error.txt")
        #expect(try tmux.waitForShell() == 1)
        #expect(tmux.sandbox.contents(of: "error.txt") == "diskmap: \(path): \(reason)\n")
    }

    @Test func `the sizes still show in twenty columns`() throws {
        let (tmux, _) = try explore("head -c 65536 /dev/urandom > a-file-with-a-long-name")
        try tmux.resize(width: 20, height: 6)
        try tmux.wait { $0[0].count <= 20 && $0[0].hasSuffix("KiB") && $0[2].hasSuffix("KiB") }
    }

    @Test func `the help wraps in a narrow window, and scrolls to its end`() throws {
        let (tmux, _) = try explore("")
        try tmux.resize(width: 40, height: 12)
        try tmux.type("?")
        try tmux.wait { $0.joined().contains("s               sort by") && $0.joined().contains("or items") }
        try tmux.resize(width: 20, height: 12)
        try tmux.wait { $0.joined().contains("│   open the") && $0.joined().contains("folder") }
        try tmux.press("NPage", "NPage")
        try tmux.wait(for: "  quit")
    }
}
