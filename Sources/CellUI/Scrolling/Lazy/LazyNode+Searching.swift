extension LazyNode {
    /// The most rows that are built to look for a tag or an id that only a built row can give.
    private static var searchLimit: Int { 10_000 }

    /// The most rows that one key builds to look for a control.
    private static var controlSearchLimit: Int { 500 }

    /// The subview whose `ForEach` element or `id(_:)` has an id. No row is built.
    func index(ofID id: AnyHashable, near hint: Int) -> Int? {
        refreshContent()
        return children[0].subviewIndex(ofID: id, near: hint)
    }

    /// The nearest subview that passes `test`, among those within the limit.
    func search(near hint: Int, where test: (LayoutNode) -> Bool) -> Int? {
        refreshContent()
        let start: Int = max(min(hint - LazyNode.searchLimit / 2, rows.count - LazyNode.searchLimit), 0)
        return (start..<min(start + LazyNode.searchLimit, rows.count)).nearest(to: hint) {
            rows.inspect($0, test)
        }
    }

    /// The subview that holds `node`.
    func row(holding node: LayoutNode) -> LayoutNode? {
        for ancestor in node.ancestry where ancestor.layoutParent === self { return ancestor }
        return nil
    }

    /// The line with the focus, if it is out of view. It is kept, so that scrolling does not move the focus.
    func focusedLine() -> LazyLine? {
        guard let focused = host.service(FocusSystem.self).focused, let row = row(holding: focused) else {
            return nil
        }
        let index: Int = row.subviewIndex(in: self)
        return visibleLine(containing: index) == nil ? distantLine(containing: index) : nil
    }

    /// The next row with a control, unless the focus can move within its own row. If `focused` is not in a row,
    /// the search starts at the first one in view.
    func rowOfControl(after focused: LayoutNode, forward: Bool) -> Int? {
        let current: LayoutNode? = row(holding: focused)
        if let last = current?.focusable(fromEnd: forward), last !== focused { return nil }
        var index: Int = current?.ordinal ?? firstIndex - 1
        let offer: ProposedViewSize = ProposedViewSize(along: axis, nil, across: tracks.first?.stretch.length)
        for _ in 0..<LazyNode.controlSearchLimit {
            index += forward ? 1 : -1
            guard (0..<rows.count).contains(index) else { return nil }
            let hasControl: Bool = rows.inspect(index) { row in
                // A container lists its subviews when it is first measured.
                _ = row.sizeThatFits(offer)
                return row.firstFocusable != nil
            }
            if hasControl { return index }
        }
        return nil
    }
}
