/// Sets the foreground style in the environment, by way of the colours between when the change is animated.
struct ForegroundScope<Content: View>: PrimitiveView {
    let content: Content
    let ink: Ink

    static func subviewCount(_ query: _SubviewCountQuery) -> Int? { Content._subviewCount(query) }

    func makeNode(in parent: Node) -> ForegroundNode { ForegroundNode(parent: parent) }

    func update(_ node: ForegroundNode) {
        node.update(ink)
        node.setContent(content)
    }
}

final class ForegroundNode: Node {
    private let inherited: EnvironmentScope
    private var ink: AnimatedInk = AnimatedInk()

    override init(parent: Node) {
        inherited = parent.scope
        super.init(parent: parent)
        scope = EnvironmentScope(inherited.values)
    }

    func update(_ newInk: Ink) {
        if ink.set(newInk, in: self, environment: inherited.values) || isNew { inkDidChange() }
    }

    override func advanceAnimation(to time: TimeInterval) -> Bool {
        defer { inkDidChange() }
        return ink.advance(to: time)
    }

    override func environmentDidChange() {
        var values: EnvironmentValues = inherited.values
        values.foregroundInk = ink.value
        scope.values = values
    }

    private func inkDidChange() {
        let old: Ink? = isNew ? nil : environment.foregroundInk
        environmentDidChange()
        if let old, old != environment.foregroundInk { propagateEnvironmentChange() }
    }
}
