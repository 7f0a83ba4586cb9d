/// The kinds of value type, by their numbers in Swift's ABI.
///
/// The first cast of each type to each protocol searches the conformances of every library, and an app's first frame
/// meets hundreds of types. Knowing a type's kind avoids many of those casts.
enum TypeKind: Int {
    case structure = 0x200
    case enumeration = 0x201
    case optional = 0x202
    case tuple = 0x301

    /// A type's metadata starts with its kind.
    init?(of type: Any.Type) {
        self.init(rawValue: unsafeBitCast(type, to: UnsafePointer<Int>.self)[0])
    }
}
