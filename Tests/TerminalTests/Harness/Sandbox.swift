import Foundation

/// A scratch folder, and an environment in which the package's executables are found by name.
final class Sandbox {
    let folder = FileManager.default.temporaryDirectory.appending(
        path: "cellui-\(UUID().uuidString.prefix(8))")

    /// Where `swift test` has built the executables: beside the tests.
    static let products =
        Bundle(for: Sandbox.self).bundleURL.pathExtension == "xctest"
        ? Bundle(for: Sandbox.self).bundleURL.deletingLastPathComponent()
        : Bundle(for: Sandbox.self).bundleURL

    init() throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    }

    deinit {
        try? FileManager.default.removeItem(at: folder)
    }

    /// Nothing of the developer's own terminal, colours or locale gets through.
    var environment: [String: String] {
        [
            "PATH": Sandbox.products.path + ":"
                + ProcessInfo.processInfo.environment["PATH", default: "/usr/bin"],
            "HOME": folder.path, "LANG": "C.UTF-8", "TERM": "xterm-256color", "SWIFT_BACKTRACE": "enable=no",
            "CELLUI_OUTPUT": Encoder.current.rawValue,
        ]
    }

    func contents(of name: String) -> String? {
        try? String(contentsOf: folder.appending(path: name), encoding: .utf8)
    }

    func waitForFile(_ name: String, seconds: Int = 20) throws {
        _ = try poll(for: seconds, orReport: { "Waited in vain for the file \(name)" }) { contents(of: name) }
    }

    func write(_ text: String, to name: String) throws {
        try text.write(to: folder.appending(path: name), atomically: false, encoding: .utf8)
    }
}
