/// The open rows of an outline by parent, each with the offset at which it was opened.
struct OpenBranches<ID: Hashable>: Equatable {
    private(set) var offsets: [ID?: [ID: Int]] = [:]

    /// The rows that have ever been open. No row with state can be in any other.
    private var visited: Set<ID> = []

    /// Those of `ids` that are in the tree, in a branch that has been open.
    func filter<Data: Collection>(
        _ ids: Set<ID>, foundIn data: Data, id: KeyPath<Data.Element, ID>,
        children: KeyPath<Data.Element, Data?>
    ) -> Set<ID> {
        var (missing, unsearched, branches): (Set<ID>, Set<ID>, [Data]) = (ids, visited, [data])
        while !missing.isEmpty, let branch = branches.popLast() {
            for element in branch {
                missing.remove(element[keyPath: id])
                guard unsearched.remove(element[keyPath: id]) != nil else { continue }
                if let below = element[keyPath: children] { branches.append(below) }
            }
        }
        return ids.subtracting(missing)
    }

    mutating func toggle(_ id: ID, at offset: Int, under parent: ID?) {
        visited.insert(id)
        if offsets[parent]?.removeValue(forKey: id) == nil { offsets[parent, default: [:]][id] = offset }
    }
}

/// A tree as the flat rows that its open branches show. Making it visits those branches and no other element.
struct OutlineRows<Data: RandomAccessCollection, ID: Hashable>: RandomAccessCollection {
    struct Row {
        let element: Data.Element
        let id: ID
        let offset: Int
        let isOpen: Bool
        var depth: Int = 0
        var parent: ID?
        var rowsBelowParent: Int?
    }

    private struct Branch {
        let offset: Int
        let row: Int
        let inside: OutlineRows

        var end: Int { row + 1 + inside.count }
    }

    private let data: Data
    private let id: KeyPath<Data.Element, ID>
    private var branches: [Branch] = []

    var startIndex: Int { 0 }
    private(set) var endIndex: Int

    init(
        _ data: Data, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
        open: OpenBranches<ID>,
        ancestors: [ID] = []
    ) {
        (self.data, self.id, endIndex) = (data, id, data.count)
        let offsets: [Int] = (open.offsets[ancestors.last] ?? [:]).compactMap { branch, hint in
            // An id that is its own ancestor's would open without end.
            ancestors.contains(branch)
                ? nil : (0..<data.count).nearest(to: hint) { element(at: $0)[keyPath: id] == branch }
        }
        for offset in offsets.sorted() {
            guard let below = element(at: offset)[keyPath: children] else { continue }
            let inside = OutlineRows(
                below, id: id, children: children, open: open,
                ancestors: ancestors + [element(at: offset)[keyPath: id]])
            branches.append(Branch(offset: offset, row: offset + endIndex - data.count, inside: inside))
            endIndex += inside.count
        }
    }

    subscript(position: Int) -> Row {
        let next: Int = branches.partitioningIndex { $0.row > position }
        guard next > 0 else { return row(at: position, isOpen: false) }
        let branch: Branch = branches[next - 1]
        if position == branch.row { return row(at: branch.offset, isOpen: true) }
        if position >= branch.end { return row(at: branch.offset + 1 + position - branch.end, isOpen: false) }
        var row: Row = branch.inside[position - branch.row - 1]
        if row.depth == 0 {
            (row.parent, row.rowsBelowParent) = (
                element(at: branch.offset)[keyPath: id], position - branch.row
            )
        }
        row.depth += 1
        return row
    }

    private func element(at offset: Int) -> Data.Element {
        data[data.index(data.startIndex, offsetBy: offset)]
    }

    private func row(at offset: Int, isOpen: Bool) -> Row {
        let element: Data.Element = element(at: offset)
        return Row(element: element, id: element[keyPath: id], offset: offset, isOpen: isOpen)
    }
}
