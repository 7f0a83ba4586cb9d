import Foundation
import Testing

/// CellUI is one module, so the compiler would let any folder use any other. These tests hold it to its layers.
@Suite(.serialized) struct LayerTests {
    private static let layers: [[String]] = [
        ["Core", "Exports.swift"], ["Scrolling"], ["Controls", "Presentation", "Widgets", "Rendering"],
        ["App", "Inspector"], ["Compatibility"],
    ]

    private let sources = URL(filePath: #filePath).appending(path: "../../../Sources/CellUI").standardized
        .path

    @Test func `every folder is in a layer`() throws {
        let entries = try FileManager.default.contentsOfDirectory(atPath: sources).filter {
            !$0.hasPrefix(".")
        }
        #expect(entries.sorted() == Self.layers.joined().sorted())
    }

    /// The compiler finds every upward reference, be it to a type, a member or a conformance.
    @Test(arguments: 1..<layers.count) func `a layer compiles without those above it`(layer: Int) throws {
        let folders = Set(Self.layers.prefix(layer).joined())
        let files = try FileManager.default.subpathsOfDirectory(atPath: sources).filter { path in
            path.hasSuffix(".swift") && folders.contains(String(path.prefix { $0 != "/" }))
        }
        try Sandbox().compile(
            [
                "-typecheck", "-whole-module-optimization", "-module-name", "CellUI", "-package-name",
                Sandbox.packageName(),
            ]
                + files.map { sources + "/" + $0 })
    }
}
