import Synchronization

/// The kinds of value type, by their numbers in the ABI.
///
/// The first cast of each type to each protocol searches the conformances of every library, and an app's first frame
/// meets hundreds of types. Knowing the kind spares many of those casts.
enum TypeKind: Int {
    case structure = 0x200
    case enumeration = 0x201
    case optional = 0x202
    case tuple = 0x301

    init?(of type: Any.Type) {
        self.init(rawValue: metadataWord(0, of: type))
    }
}

/// Casts structs to one of the engine's protocols, whose conformances must not be conditional. One failure then
/// answers for a generic struct with any arguments.
final class CachedStructCast<Metatype>: Sendable {
    private let failedDeclarations: Mutex<Set<Int>> = Mutex([])

    func callAsFunction(_ type: Any.Type) -> Metatype? {
        guard TypeKind(of: type) == .structure else { return nil }
        let key: Int = declaration(ofStruct: type)
        guard !failedDeclarations.withLock({ $0.contains(key) }) else { return nil }
        if let cast = type as? Metatype { return cast }
        failedDeclarations.withLock { _ = $0.insert(key) }
        return nil
    }
}

/// A number that a generic struct has whatever its arguments.
func declaration(ofStruct type: Any.Type) -> Int { metadataWord(1, of: type) }

/// A type's metadata starts with its kind. That of a struct goes on with the address of its declaration.
private func metadataWord(_ index: Int, of type: Any.Type) -> Int {
    unsafeBitCast(type, to: UnsafePointer<Int>.self)[index]
}
