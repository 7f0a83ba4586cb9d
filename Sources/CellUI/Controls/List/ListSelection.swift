/// A list's selection, whichever kind of binding holds it.
struct ListSelection<Value: Hashable> {
    let allowsSeveral: Bool
    let read: () -> SelectedValues<Value>
    let write: (SelectedValues<Value>) -> Void

    init(optional binding: Binding<Value?>) {
        allowsSeveral = false
        read = { binding.wrappedValue.map(SelectedValues.one) ?? .empty }
        write = { binding.wrappedValue = $0.first }
    }

    init(set binding: Binding<Set<Value>>) {
        allowsSeveral = true
        read = { SelectedValues(binding.wrappedValue) }
        write = { binding.wrappedValue = $0.all }
    }
}

/// A set that allocates and hashes nothing while it has one member, as a selection mostly does.
enum SelectedValues<Value: Hashable>: Equatable {
    case empty
    case one(Value)
    /// Two or more.
    case several(Set<Value>)

    init(_ values: Set<Value>) {
        self = values.count > 1 ? .several(values) : values.first.map(SelectedValues.one) ?? .empty
    }

    var all: Set<Value> {
        switch self {
        case .empty: []
        case .one(let value): [value]
        case .several(let values): values
        }
    }

    var first: Value? { if case .one(let value) = self { value } else { all.first } }

    func contains(_ value: Value) -> Bool {
        if case .one(let only) = self { only == value } else { all.contains(value) }
    }
}
