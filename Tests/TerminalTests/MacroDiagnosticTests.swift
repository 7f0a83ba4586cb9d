import Foundation
import Testing

/// What the compiler says about a declaration that a macro cannot read.
struct MacroDiagnosticTests {
    private func diagnostics(for program: String) throws -> String {
        let sandbox = try Sandbox()
        try sandbox.write(program, to: "program.swift")
        let products = Sandbox.products.path
        let moduleMaps = ["CCurses", "CCharacterWidth"].flatMap {
            ["-Xcc", "-fmodule-map-file=\(products)/\($0).build/module.modulemap"]
        }
        let compiler = try spawn(
            [
                "/usr/bin/env", "swiftc", "-typecheck", "-parse-as-library", "-diagnostic-style", "llvm",
                "-I",
                products + "/Modules", "-module-cache-path", products + "/ModuleCache",
                "-load-plugin-executable",
                products + "/CellUIMacros-tool#CellUIMacros", sandbox.folder.path + "/program.swift",
            ] + moduleMaps,
            environment: sandbox.environment, streams: sandbox.folder.path + "/log",
            flags: O_RDWR | O_CREAT | O_TRUNC)
        var status: Int32 = 0
        while waitpid(compiler, &status, 0) < 0, errno == EINTR {}
        return sandbox.contents(of: "log") ?? ""
    }

    @Test func `each mistake is named, on its own line`() throws {
        let program = """
            import CellUI
            extension EnvironmentValues {
                // A comment in 日本語, which takes more bytes than characters.
                @Entry var count: Int
                @Entry let size = 1
                @Entry static var shared = 1
                @Entry var total: Int { 3 }
                @Entry func act() {}
                @Entry var make: () -> Int?
            }
            struct Plain { @Entry var stray = 1 }
            struct Page { @Previewable var flag = false }
            #Preview { MissingView() }
            """
        let expected = [
            "4:5: error: '@Entry' needs a default value, unless the type is optional",
            "5:5: error: '@Entry' needs a 'var', not a 'let'",
            "6:5: error: '@Entry' cannot be applied to a static property",
            "7:5: error: '@Entry' writes the accessors itself",
            "8:5: error: '@Entry' can be applied only to a variable",
            "9:5: error: '@Entry' needs a default value",
            "11:16: error: '@Entry' belongs in an extension of EnvironmentValues",
            "12:15: error: '@Previewable' belongs on a variable inside a '#Preview'",
            "13:12: error: cannot find 'MissingView' in scope",
        ]
        for lineEnd in ["\n", "\r\n"] {
            let log = try diagnostics(for: program.replacing("\n", with: lineEnd))
            #expect(expected.filter { !log.contains("program.swift:" + $0) } == [], "\(log)")
        }
    }
}
