extension Section where Footer == EmptyView {
    /// Creates a section whose header folds its rows away. Return, Space or a click does that.
    @MainActor @preconcurrency public init<Header: View, Rows: View>(
        isExpanded: Binding<Bool>, @ViewBuilder content: () -> Rows, @ViewBuilder header: () -> Header
    ) where Parent == DisclosureGroup<Header, EmptyView>, Content == Rows? {
        self.init(
            header: DisclosureGroup(isExpanded: isExpanded, content: {}, label: header),
            content: isExpanded.wrappedValue ? content() : nil, footer: EmptyView())
    }

    /// Creates a titled section whose header folds its rows away.
    @MainActor @preconcurrency public init<Rows: View>(
        _ title: some StringProtocol, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Rows
    ) where Parent == DisclosureGroup<Text, EmptyView>, Content == Rows? {
        self.init(isExpanded: isExpanded, content: content) { Text(title) }
    }
}
