@_spi(Reflection) import Swift

/// A stored property of a struct, or an element of a tuple.
///
/// This is the only use of the runtime's reflection entry point. `Mirror` cannot replace it: it gives no
/// offsets, and is some fifty times slower when used at every update.
struct StoredField {
    let offset: Int
    let type: Any.Type

    /// The fields of a struct or tuple. Any other type has none.
    static func all(in type: Any.Type) -> [StoredField] {
        // Asked about an existential, the runtime looks for a value and crashes.
        guard [.structure, .tuple].contains(TypeKind(of: type)) else { return [] }
        var fields: [StoredField] = []
        // The default, an array literal, would make the runtime search for a conformance.
        _forEachField(of: type, options: _EachFieldOptions(rawValue: 0)) { _, offset, type, _ in
            fields.append(StoredField(offset: offset, type: type))
            return true
        }
        return fields
    }
}

/// A value worked out once for each type.
struct TypeTable<Value> {
    private var values: [ObjectIdentifier: Value] = [:]

    subscript(type: Any.Type) -> Value? {
        get { values[ObjectIdentifier(type)] }
        set { values[ObjectIdentifier(type)] = newValue }
    }
}
