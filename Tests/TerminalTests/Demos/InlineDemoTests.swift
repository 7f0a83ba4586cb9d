import Foundation
import Testing

struct InlineDemoTests {
    @Test func `three questions lead to jobs with their log above, and nothing is written`() throws {
        let tmux = try Tmux(running: "mkdir work; cd work; inline-demo; cd ..")
        try tmux.wait(for: "Project name")
        try tmux.type("my shop\r")
        try tmux.wait(for: "Use only letters")
        try tmux.type("\u{15}shop\rserv\r\r")
        try tmux.wait { $0.contains { $0.contains("collections") && $0.contains("MB/s") } }
        #expect(try tmux.waitForShell() == 0)
        let lines = try tmux.wait(for: "shop (server) would now be ready")
        #expect(lines.count { $0.hasPrefix("  created ") } == 5 && lines.count { $0.hasPrefix("✓") } == 4)
        #expect(try FileManager.default.contentsOfDirectory(atPath: tmux.sandbox.folder.path + "/work") == [])
    }
}
