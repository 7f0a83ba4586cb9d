import Foundation

/// The program that the compiler starts to expand CellUI's macros.
///
/// It speaks the compiler's protocol itself, so that no app has to build swift-syntax. Each message, either way, is
/// a little-endian 64-bit length followed by that much JSON.
@main enum Plugin {
    static func main() throws {
        while let header = try read(count: 8) {
            let length: Int = header.reversed().reduce(0) { $0 << 8 | Int($1) }
            guard let message = try read(count: length) else { return }
            let request: Request = try JSONDecoder().decode(Request.self, from: message)
            let reply: Data = try JSONEncoder().encode(answer(request))
            let prefix: Data = withUnsafeBytes(of: UInt64(reply.count).littleEndian) { Data($0) }
            try FileHandle.standardOutput.write(contentsOf: prefix + reply)
        }
    }

    /// Nil once the compiler has hung up, which it does by closing the pipe or with an empty message.
    private static func read(count: Int) throws -> Data? {
        var data = Data()
        while data.count < count {
            guard let part = try FileHandle.standardInput.read(upToCount: count - data.count), !part.isEmpty
            else { return nil }
            data += part
        }
        return data.isEmpty ? nil : data
    }

    private static func answer(_ request: Request) -> Reply {
        guard request.getCapability == nil else { return Reply(getCapabilityResult: Reply.Capabilities()) }
        // `#Preview` expands to nothing. The compiler has type-checked its arguments by now.
        guard let use = request.expandAttachedMacro else { return Reply(source: "") }
        do {
            return Reply(source: try expansion(of: use))
        } catch {
            // `@Entry` is expanded once for each of its two roles, and should complain once.
            guard use.macroRole != "accessor" else { return Reply(source: Entry.placeholderAccessors) }
            let name: Substring = use.macro.typeName.dropLast("Macro".count)
            return Reply(error: "'@\(name)' \(error.advice)", at: use.attributeSyntax)
        }
    }

    private static func expansion(of use: Request.AttachedMacroUse) throws(MacroError) -> String {
        let (source, context): (String, String) = (
            use.declSyntax.source, use.lexicalContext?.first?.source ?? ""
        )
        switch use.macro.typeName {
        case "EntryMacro":
            let entry: Entry = try Entry(Variable(parsing: source), in: context)
            return use.macroRole == "accessor" ? entry.accessors : entry.key
        case "PreviewableMacro":
            _ = try Variable(parsing: source)
            return try Previewable.expansion(in: context)
        case "AnimatableMacro" where use.macroRole == "member":
            return try AnimatableMembers(parsing: source).property
        case "AnimatableMacro":
            // The compiler lists the conformance only if the type does not have it yet.
            guard use.conformanceListSyntax != nil, let type = use.extendedTypeSyntax else { return "" }
            return "extension \(type.source): CellUI.Animatable {}"
        default:
            return ""
        }
    }
}

/// Why a macro cannot be applied to a declaration.
struct MacroError: Error {
    /// The rest of a sentence that starts with the macro's name.
    let advice: String
}
