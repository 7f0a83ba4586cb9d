/// Shows one of its views at a time, under a strip of their `tabItem` labels.
///
///      Files  Search  Log
///     ━━━━━━━──────────────
///
/// Left and Right change the tab while the strip has the focus. From anywhere, so do a click, Alt-1 to Alt-9,
/// and Ctrl-PageUp and -PageDown. A narrow strip shows the tabs around the selected one. Hidden tabs keep
/// their state.
public struct TabView<SelectionValue: Hashable, Content: View>: View {
    private let selection: Binding<SelectionValue>?
    private let content: Content

    /// Creates tabs that are selected by their `tag`s, or by the values of their ``Tab``s. While `selection`
    /// matches none, the first is shown.
    public init(selection: Binding<SelectionValue>?, @ViewBuilder content: () -> Content) {
        self.selection = selection
        self.content = content()
    }

    /// Creates tabs that keep their own selection.
    public init(@ViewBuilder content: () -> Content) where SelectionValue == Int {
        self.init(selection: nil, content: content)
    }

    /// The strip and the selected tab.
    public var body: some View { Tabs(selection: selection, content: content) }
}

extension View {
    /// Gives this view its label in the strip of a ``TabView``. One with no label is shown as its number.
    public func tabItem(@ViewBuilder _ label: () -> some View) -> some View {
        layoutValue(key: TabItem.self, value: AnyView(label()))
    }
}

private struct TabItem: LayoutValueKey {
    static var defaultValue: AnyView? { nil }
}

private struct Tabs<Value: Hashable, Content: View>: PrimitiveView {
    let selection: Binding<Value>?
    let content: Content

    func makeNode(in parent: Node) -> TabsNode<Value> { TabsNode(parent: parent) }

    func update(_ node: TabsNode<Value>) {
        node.selection = selection
        node.setContent(content)
        node.evaluate()
    }
}

private final class TabsNode<Value: Hashable>: PagedNode, Responder {
    var selection: Binding<Value>?

    private let profile: ObservationProfile = ViewPlan.of(Binding<Value>.self).observation
    private var tabs: [LayoutNode] = []
    private var selected: Int = 0

    /// The tab that the user picked, where no binding says which to show.
    private weak var picked: LayoutNode?

    override var name: String { "TabView" }
    override var retention: Retention { picked == nil ? .none : .state }

    override func evaluate() {
        if isNew { becomeResponder() }
        let value: Value? = tracking(profile) { selection?.wrappedValue }
        tabs = []
        children[0].appendSubviews(to: &tabs)
        selected =
            tabs.indices.first { value == nil ? tabs[$0] === picked : self.value(ofTab: $0) == value } ?? 0
        let labels: [AnyView] = tabs.indices.map {
            let tab = LayoutSubview(node: tabs[$0])
            let label: AnyView = tab[TabItem.self] ?? AnyView(Text(String($0 + 1)))
            return tab[BadgeKey.self].map { AnyView(TupleView((label, $0.foregroundStyle(.red)))) } ?? label
        }
        let strip: TabStrip = TabStrip(labels: labels, selected: selected) { [weak self] in self?.select($0) }
        show(tabs.isEmpty ? nil : tabs[selected], among: tabs, under: strip)
    }

    /// As in SwiftUI, a tab with no tag answers to its position.
    private func value(ofTab index: Int) -> Value? { tabs[index].tag(as: Value.self) ?? index as? Value }

    private func select(_ index: Int) {
        guard tabs.indices.contains(index) else { return }
        picked = tabs[index]
        setNeedsEvaluation()
        guard let selection else { return }
        if let value = value(ofTab: index) { return selection.wrappedValue = value }
        report(
            .missingDestination, about: tabs[index], problem: "has no tag of type \(Value.self)",
            remedy: "Give each tab a tag of the selection's type.")
    }

    override func subviewsDidChange() {
        if !isNew { setNeedsEvaluation() }
    }

    override func childDidChange(layoutValuesToo: Bool) {
        if layoutValuesToo { setNeedsEvaluation() }
        invalidateLayout()
    }

    override func willUnmount() {
        super.willUnmount()
        tabs = []
    }

    var role: ResponderRole { .shortcut }

    func handle(_ press: KeyPress) -> Bool {
        if press.modifiers == .option, let number = Int(press.characters), tabs.indices.contains(number - 1) {
            select(number - 1)
        } else if press.modifiers == .control, press.key == .pageUp || press.key == .pageDown, !tabs.isEmpty {
            select((selected + (press.key == .pageDown ? 1 : tabs.count - 1)) % tabs.count)
        } else {
            return false
        }
        return true
    }
}
