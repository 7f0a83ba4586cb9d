/// A name by which a later run of the same program can find a type. A private or local type has none.
func lastingName(of type: Any.Type) -> String? {
    _mangledTypeName(type).flatMap { _typeByName($0) == type && !$0.contains("$") ? $0 : nil }
}

/// The type that `lastingName(of:)` gave a name for, if the program still has it.
func findType(named name: String) -> Any.Type? {
    // Control characters would be read as references into the program's memory.
    name.utf8.count < 1000 && name.utf8.allSatisfy { $0 > 0x20 && $0 < 0x7F } ? _typeByName(name) : nil
}
