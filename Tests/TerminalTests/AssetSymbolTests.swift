import Foundation
import Testing

/// The tool behind the CellAssets plug-in. `ported-demo` shows that what it writes compiles and is used.
struct AssetSymbolTests {
    private let sandbox: Sandbox

    init() throws {
        sandbox = try Sandbox()
    }

    private func color(_ red: String, appearance: String? = nil) -> String {
        let appearances = appearance.map {
            #""appearances": [{"appearance": "luminosity", "value": "\#($0)"}],"#
        }
        return
            #"{\#(appearances ?? "") "color": {"components": {"red": \#(red), "green": "0", "blue": "0", "alpha": "1"}}}"#
    }

    /// The generated source, or else the error.
    private func run(_ assets: [String: String]) throws -> String {
        for (path, contents) in assets {
            let folder = sandbox.folder.appending(path: "A.xcassets/" + path)
            try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
            try contents.write(
                to: folder.appending(path: "Contents.json"), atomically: false, encoding: .utf8)
        }
        let root = sandbox.folder.path
        let tool = try spawn(
            [Sandbox.products.path + "/cellui-assets", root + "/out.swift", root + "/A.xcassets"],
            environment: sandbox.environment, streams: root + "/log", flags: O_RDWR | O_CREAT | O_TRUNC)
        var status: Int32 = 0
        while waitpid(tool, &status, 0) < 0, errno == EINTR {}
        return sandbox.contents(of: status == 0 ? "out.swift" : "log") ?? ""
    }

    @Test(arguments: [#""0.200""#, #""51""#, #""0x33""#, #""0,200""#, "0.2"])
    func `a component is read in each way that Xcode writes it`(red: String) throws {
        let source = try run(["a.colorset": "\u{FEFF}{\r\n\"colors\": [\(color(red)),]}"])
        #expect(source.contains("(light: CellUI.Color(red: 0.2, green: 0.0, blue: 0.0, opacity: 1.0))"))
    }

    @Test func `a dark variant is kept, and a high-contrast one is not`() throws {
        let variants = [
            color(#""0.5""#, appearance: "high"), color(#""1.0""#, appearance: "dark"), color(#""0.0""#),
        ]
        let source = try run(["a.colorset": #"{"colors": [\#(variants.joined(separator: ","))]}"#])
        #expect(
            source.contains("light: CellUI.Color(red: 0.0,")
                && source.contains("dark: CellUI.Color(red: 1.0,"))
    }

    @Test func `names become symbols by Xcode's rule`() throws {
        let source = try run([
            "Brand Blue.colorset": "{}", "URLBarColor.colorset": "{}", "Group/2-up.imageset": "{}",
            "default.imageset": "{}", "Icons": #"{"properties": {"provides-namespace": true}}"#,
            "Icons/sun.imageset": "{}", #"quo"te\(x).imageset"#: "{}",
        ])
        let symbols = Set(source.matches(of: /var `(\w+)`/).map { String($0.1) })
        #expect(symbols == ["brandBlue", "urlBar", "_2Up", "default", "iconsSun", "quoTeX"])
        #expect(source.contains(#"name: "Icons/sun""#) && source.contains(#"name: "quo\"te\\(x)""#))
    }

    @Test func `a broken description is an error that names its file and the cause`() throws {
        let message = try run(["a.colorset": #"{"colors": [\#(color(#""lots""#))]}"#])
        #expect(message.hasSuffix("a.colorset/Contents.json: error: \"red\": \"lots\" is not a number\n"))
    }
}
