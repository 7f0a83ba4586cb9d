/// A message from the compiler. Only the parts that the macros need are read.
struct Request: Decodable {
    struct Greeting: Decodable {}

    struct AttachedMacroUse: Decodable {
        struct Macro: Decodable {
            let typeName: String
        }

        let macro: Macro
        let macroRole: String
        let attributeSyntax: Syntax
        let declSyntax: Syntax
        /// The declarations around it, innermost first, without their members.
        let lexicalContext: [Syntax]?
        let extendedTypeSyntax: Syntax?
        let conformanceListSyntax: Syntax?
    }

    let getCapability: Greeting?
    let expandAttachedMacro: AttachedMacroUse?
}

/// A piece of source, with the comments and spaces before it.
struct Syntax: Decodable {
    let source: String
    let location: Position
}

struct Position: Codable {
    let fileName: String
    /// In bytes of UTF-8.
    var offset: Int
}

/// A message to the compiler. One of its properties is set.
struct Reply: Encodable {
    struct Capabilities: Encodable {
        let capability: [String: Int] = ["protocolVersion": 7]
    }

    struct Expansion: Encodable {
        let expandedSource: String
        let diagnostics: [Diagnostic]
    }

    struct Diagnostic: Encodable {
        let message: String
        let position: Position
        let severity: String = "error"
        let highlights: [String] = []
        let notes: [String] = []
        let fixIts: [String] = []
    }

    var getCapabilityResult: Capabilities?
    var expandMacroResult: Expansion?
}

extension Reply {
    init(source: String) {
        self.init(expandMacroResult: Expansion(expandedSource: source, diagnostics: []))
    }

    init(error message: String, at syntax: Syntax) {
        var scanner = SourceScanner(syntax.source)
        scanner.skipTrivia()
        var position: Position = syntax.location
        position.offset += syntax.source.utf8.count - scanner.rest.utf8.count
        self.init(
            expandMacroResult: Expansion(
                expandedSource: "", diagnostics: [Diagnostic(message: message, position: position)]))
    }
}
