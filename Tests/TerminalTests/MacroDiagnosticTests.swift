import Foundation
import Testing

/// What the compiler says about a declaration that a macro cannot read.
struct MacroDiagnosticTests {
    private func diagnostics(for program: String) throws -> String {
        let sandbox = try Sandbox()
        try sandbox.write(program, to: "program.swift")
        let file = sandbox.folder.path + "/program.swift"
        #expect(try sandbox.runCompiler(["-typecheck", "-diagnostic-style", "llvm", file]) != 0)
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
            @Animatable struct Still { let size: Double }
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
            "14:1: error: '@Animatable' needs a stored 'var' to animate",
        ]
        for lineEnd in ["\n", "\r\n"] {
            let log = try diagnostics(for: program.replacing("\n", with: lineEnd))
            #expect(expected.filter { !log.contains("program.swift:" + $0) } == [], "\(log)")
        }
    }
}
