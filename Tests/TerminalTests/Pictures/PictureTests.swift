import CellUI
import Testing

private let folder = ProcessInfo.processInfo.environment["CELLUI_PICTURES"].map { URL(filePath: $0) }

@Suite(.enabled(if: folder != nil, "docs/make-pictures runs this"), .serialized)
struct PictureTests {
    @Test(arguments: Picture.all)
    func `the demo's screen becomes an SVG`(picture: Picture) async throws {
        let screen = try capture(picture)
        let rendering = await MainActor.run {
            Rendering(width: picture.width, height: picture.height) { Text(ansi: screen.styled).fixedSize() }
        }
        try #require(rendering.plainText == screen.plain)
        let folder = try #require(folder)
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        try rendering.svg(title: picture.command).write(
            to: folder.appending(path: picture.name + ".svg"), atomically: true, encoding: .utf8)
    }

    private func capture(_ picture: Picture) throws -> (styled: String, plain: String) {
        let tmux = try Tmux(width: picture.width, height: picture.height)
        try tmux.sandbox.write(SampleLog.text, to: "app.log")
        try tmux.sandbox.write(SamplePipeline.text, to: "pipeline.txt")
        try tmux.run("COLORTERM=truecolor " + picture.command)
        try tmux.wait { lines in try tmux.value(of: "#{alternate_on}") == "1" && !lines.joined().isEmpty }
        for key in picture.keys {
            try tmux.press(key)
            _ = try stillScreen(of: tmux)
        }
        try tmux.wait(for: picture.landmark)
        return (try stillScreen(of: tmux), try tmux.lines.joined(separator: "\n"))
    }

    /// The screen with its escape sequences, once any animation has ended.
    private func stillScreen(of tmux: Tmux) throws -> String {
        // -N keeps the blanks that end a row, which may be coloured.
        func look() throws -> String { String(try tmux.tmux("capture-pane", "-p", "-e", "-N").dropLast()) }
        return try poll(orReport: { "The screen never stopped changing" }) {
            let earlier = try look()
            Thread.sleep(forTimeInterval: 0.4)
            return try look() == earlier ? earlier : nil
        }
    }
}
