import TestSupport

struct MonkeyItem: Identifiable, Equatable {
    let id: Int
    var text = ""
    var height: Int

    init(id: Int) {
        self.id = id
        height = [1, 1, 1, 2, 1, 3, 1, 1, 2, 1, 9, 1, 4][id * 7 % 13]
    }
}

/// The elements that every container of a random screen shows.
@MainActor @Observable final class MonkeyData {
    var items: [MonkeyItem]
    @ObservationIgnored private var nextID: Int

    init(count: Int) {
        (items, nextID) = ((0..<count).map(MonkeyItem.init), count)
    }

    func apply(_ change: MonkeyStep.Change, at number: Int, animated: Bool) {
        let index = number % max(items.count, 1)
        withAnimation(animated ? .linear(duration: 0.3) : nil) {
            switch change {
            case .append: items += fresh(1 + number % 4)
            case .insert: items.insert(contentsOf: fresh(1), at: index)
            case .insertMany: items.insert(contentsOf: fresh(12), at: number.isMultiple(of: 2) ? 0 : index)
            case .remove: items.removeSubrange(index..<min(index + 1, items.count))
            case .removeMany: items.removeSubrange(index..<min(index + 15, items.count))
            case .move:
                if !items.isEmpty { items.move(fromOffsets: [index], toOffset: number / 7 % items.count) }
            case .reverse: items.reverse()
            case .grow: if !items.isEmpty { items[index].height = 1 + number % 5 }
            }
        }
    }

    private func fresh(_ count: Int) -> [MonkeyItem] {
        defer { nextID += count }
        return (nextID..<nextID + count).map(MonkeyItem.init)
    }
}
