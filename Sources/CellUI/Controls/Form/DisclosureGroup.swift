/// A heading that shows or hides some content, by a click, Return, Space or the left and right arrows.
///
///     ▾ Advanced
///       [ ] Verbose
public struct DisclosureGroup<Label: View, Content: View>: View {
    private let givenExpansion: Binding<Bool>?
    private let content: () -> Content
    private let label: Label
    @BuiltInState private var ownExpansion: Bool = false
    @Environment(\.layoutDirection) private var direction: LayoutDirection

    /// Creates a group with any view as its heading. With no binding, it starts closed and keeps its own state.
    public init(
        isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> Content,
        @ViewBuilder label: () -> Label
    ) {
        givenExpansion = isExpanded
        self.content = content
        self.label = label()
    }

    private var isExpanded: Bool {
        get { givenExpansion?.wrappedValue ?? ownExpansion }
        nonmutating set { (givenExpansion ?? $ownExpansion).wrappedValue = newValue }
    }

    /// The heading, over the content while that is shown.
    public var body: some View {
        VStack(alignment: .leading) {
            Control(
                role: .disclosure, value: isExpanded ? "expanded" : "collapsed",
                action: { isExpanded.toggle() }, onKey: handle
            ) { state in
                PartsRow().callAsFunction {
                    Text(isExpanded ? "▾" : direction == .leftToRight ? "▸" : "◂").foregroundStyle(.tint)
                    HStack { label }
                }
                .controlLook(state)
            }
            if isExpanded {
                VStack(alignment: .leading, content: content).labelsIndented(by: 2).padding(
                    .leading, cells: 2)
            }
        }
    }

    private func handle(_ press: KeyPress) -> Bool {
        guard press.stepAcross(in: direction) == (isExpanded ? -1 : 1) else { return false }
        isExpanded.toggle()
        return true
    }
}

extension DisclosureGroup where Label == Text {
    /// Creates a group with a title. With no binding, it starts closed and keeps its own state.
    public init(
        _ title: some StringProtocol, isExpanded: Binding<Bool>? = nil,
        @ViewBuilder content: @escaping () -> Content
    ) {
        self.init(isExpanded: isExpanded, content: content) { Text(title) }
    }
}
