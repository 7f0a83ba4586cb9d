/// The `navigationDestination(for:)` modifiers of one screen. Of several for one type, the latest to be updated counts.
@MainActor struct Destinations {
    typealias Maker = (AnyHashable) -> AnyView?

    /// By type, and then by the node that declares it.
    private var declared: [ObjectIdentifier: [ObjectIdentifier: Maker]] = [:]

    /// By type. One whose node has gone stays until `forgetRemoved`, since a screen that it made may still be open.
    private var latest: [ObjectIdentifier: (node: ObjectIdentifier, make: Maker)] = [:]

    subscript(type: Any.Type) -> Maker? { latest[ObjectIdentifier(type)]?.make }

    mutating func set(_ make: @escaping Maker, for type: Any.Type, from node: Node) {
        declared[ObjectIdentifier(type), default: [:]][ObjectIdentifier(node)] = make
        latest[ObjectIdentifier(type)] = (ObjectIdentifier(node), make)
    }

    mutating func remove(for type: Any.Type, from node: Node) {
        declared[ObjectIdentifier(type)]?[ObjectIdentifier(node)] = nil
    }

    mutating func forgetRemoved() {
        for (type, entry) in latest where declared[type]?[entry.node] == nil {
            latest[type] = declared[type]?.first.map { ($0.key, $0.value) }
        }
    }
}
