/// A value worked out once for each type.
struct TypeTable<Value> {
    private var values: [ObjectIdentifier: Value] = [:]

    subscript(type: Any.Type) -> Value? {
        get { values[ObjectIdentifier(type)] }
        set { values[ObjectIdentifier(type)] = newValue }
    }
}
