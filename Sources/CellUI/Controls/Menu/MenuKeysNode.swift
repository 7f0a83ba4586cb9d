/// Moves the focus among the items of an open menu.
final class MenuKeysNode: PassThroughNode, ModifierNode, Responder {
    private static var pageLength: Int { 10 }

    func configure(_: Void) {
        if isNew { becomeResponder() }
    }

    func handle(_ press: KeyPress) -> Bool {
        let focus: FocusSystem = host.service()
        let items: [any Responder] = focus.candidates.filter { $0.isInside(self) }
        guard let current = items.firstIndex(where: { $0 === focus.focused }),
            let next = destination(of: press, from: current, among: items)
        else { return false }
        focus.focus(items[next])
        return true
    }

    private func destination(of press: KeyPress, from current: Int, among items: [any Responder]) -> Int? {
        if let step = press.stepDown { return (current + step + items.count) % items.count }
        switch press.key {
        case .home: return 0
        case .end: return items.count - 1
        case .pageUp: return max(current - MenuKeysNode.pageLength, 0)
        case .pageDown: return min(current + MenuKeysNode.pageLength, items.count - 1)
        default:
            guard press.isTyping else { return nil }
            return (1...items.count).lazy.map { (current + $0) % items.count }.first {
                initial(of: items[$0])?.compare(
                    press.characters, options: [.caseInsensitive, .diacriticInsensitive])
                    == .orderedSame
            }
        }
    }

    /// The first letter or digit of an item's label.
    private func initial(of item: LayoutNode) -> String? {
        item.semantics.label?.first { $0.isLetter || $0.isNumber }.map(String.init)
    }
}
