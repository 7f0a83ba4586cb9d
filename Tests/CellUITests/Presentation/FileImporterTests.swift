import TestSupport
import Testing

@MainActor struct FileImporterTests {
    struct Importing: View {
        @State private var isShown = true
        @State private var chosen = "nothing"

        var body: some View {
            Text(chosen).fileImporter(isPresented: $isShown, allowedContentTypes: [.json]) {
                chosen = (try? $0.get())?.pathComponents.suffix(2).joined(separator: "/") ?? "error"
            }
        }
    }

    @Test func `only folders and files of the allowed kinds are offered, and typing picks one`() throws {
        let folder = FileManager.default.temporaryDirectory.appending(path: "cellui-\(UUID().uuidString)")
        try FileManager.default.createDirectory(
            at: folder.appending(path: "sub"), withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        for name in ["a.txt", "B.JSON", ".hidden.json", "sub/é 1.json"] {
            try Data().write(to: folder.appending(path: name))
        }
        let screen = TestScreen(width: 60, height: 12) { Importing() }
        screen.paste(folder.path + "/missing/")
        #expect(screen.elements.filter { $0.role == .button }.map(\.label) == ["Cancel"])
        for _ in "missing/" { screen.press(.delete) }
        #expect(
            screen.elements.filter { $0.role == .button }.map(\.label) == ["../", "sub/", "B.JSON", "Cancel"])
        screen.type("s\n")
        screen.click("é 1.json")
        #expect(screen.elements.map(\.label) == ["sub/é 1.json"])
    }
}
