/// A node and its layout ancestors. Unlike `sequence(first:next:)`, walking it allocates nothing.
struct Ancestry: Sequence, IteratorProtocol {
    var upcoming: LayoutNode?

    mutating func next() -> LayoutNode? {
        defer { upcoming = upcoming?.layoutParent }
        return upcoming
    }
}

extension LayoutNode {
    /// Whether this node comes before another in view order. Of nested ones the outer does, unless `innerFirst`.
    final func precedes(_ other: LayoutNode, innerFirst: Bool = false) -> Bool {
        var (mine, theirs): (LayoutNode, LayoutNode) = (self, other)
        var ordinals: (mine: Int?, theirs: Int?) = (nil, nil)
        // A layout parent is always the shallower, so raising the deeper node brings the two to where they meet.
        while mine !== theirs {
            if mine.depth >= theirs.depth, let parent = mine.layoutParent {
                (ordinals.mine, mine) = (mine.ordinal, parent)
            } else if let parent = theirs.layoutParent {
                (ordinals.theirs, theirs) = (theirs.ordinal, parent)
            } else {
                return false
            }
        }
        let outer: Int = innerFirst ? .max : .min
        return ordinals.mine ?? outer < ordinals.theirs ?? outer
    }
}
