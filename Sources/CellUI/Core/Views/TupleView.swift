/// The views listed in a `ViewBuilder` closure.
public struct TupleView<Value> {
    /// The tuple of views.
    public var value: Value

    /// Creates a view from a tuple of views.
    @inlinable public init(_ value: Value) {
        self.value = value
    }
}

extension TupleView: View, PrimitiveView {
    static func subviewCount(_ query: _SubviewCountQuery) -> Int? {
        var total: Int = 0
        for element in TupleElement.all(in: Value.self) {
            guard let count = element.type._subviewCount(query) else { return nil }
            total += count
        }
        return total
    }

    func makeNode(in parent: Node) -> TupleNode {
        TupleNode(elements: TupleElement.all(in: Value.self), parent: parent)
    }

    func update(_ node: TupleNode) {
        withUnsafePointer(to: value) { node.update(tupleAt: $0) }
    }
}

final class TupleNode: Node {
    private let elements: [TupleElement]

    fileprivate init(elements: [TupleElement], parent: Node) {
        self.elements = elements
        super.init(parent: parent)
    }

    fileprivate func update(tupleAt address: UnsafeRawPointer) {
        func update<Element: View>(_ type: Element.Type, index: Int, offset: Int) {
            reconcile(
                isNew ? nil : children[index], with: (address + offset).assumingMemoryBound(to: type).pointee)
        }
        for (index, element) in elements.enumerated() {
            update(element.type, index: index, offset: element.offset)
        }
    }
}

@MainActor private struct TupleElement {
    private static var known: TypeTable<[TupleElement]> = TypeTable()

    let offset: Int
    let type: any View.Type

    static func all(in tuple: Any.Type) -> [TupleElement] {
        if let elements = known[tuple] { return elements }
        // A tuple of one element is that element.
        let fields: [StoredField] =
            TypeKind(of: tuple) == .tuple ? StoredField.all(in: tuple) : [StoredField(offset: 0, type: tuple)]
        let elements: [TupleElement] = fields.compactMap { field in
            (field.type as? any View.Type).map { TupleElement(offset: field.offset, type: $0) }
        }
        known[tuple] = elements
        return elements
    }
}

extension TupleView: SubviewSource, AlwaysTakenApart {
    func collect(into list: SubviewList, at place: SubviewList.Place) {
        func add<Element: View>(_ type: Element.Type, at address: UnsafeRawPointer, index: Int) {
            list.add(address.assumingMemoryBound(to: type).pointee, at: place.appending(index))
        }
        withUnsafePointer(to: value) { tuple in
            for (index, element) in TupleElement.all(in: Value.self).enumerated() {
                add(element.type, at: UnsafeRawPointer(tuple) + element.offset, index: index)
            }
        }
    }
}
