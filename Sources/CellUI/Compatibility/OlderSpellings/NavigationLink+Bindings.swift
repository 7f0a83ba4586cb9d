extension NavigationLink {
    /// Creates a link whose screen is pushed while `isActive` is true.
    public init(
        isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label
    ) {
        self.init(destination: destination(), isActive: isActive, label: label)
    }

    /// Creates a link whose screen is pushed while `selection` is `tag`.
    public init<Tag: Hashable>(
        destination: Destination, tag: Tag, selection: Binding<Tag?>, @ViewBuilder label: () -> Label
    ) {
        let isActive: Binding<Bool> = Binding {
            selection.wrappedValue == tag
        } set: { isOn in
            if isOn || selection.wrappedValue == tag { selection.wrappedValue = isOn ? tag : nil }
        }
        self.init(destination: destination, isActive: isActive, label: label)
    }

    /// Creates a link whose screen is pushed while `selection` is `tag`.
    public init<Tag: Hashable>(
        tag: Tag, selection: Binding<Tag?>, @ViewBuilder destination: () -> Destination,
        @ViewBuilder label: () -> Label
    ) {
        self.init(destination: destination(), tag: tag, selection: selection, label: label)
    }

    /// Has no effect.
    public func isDetailLink(_ isDetailLink: Bool) -> some View { self }
}

extension NavigationLink where Label == Text {
    /// Creates a titled link whose screen is pushed while `isActive` is true.
    public init(_ title: some StringProtocol, destination: Destination, isActive: Binding<Bool>) {
        self.init(destination: destination, isActive: isActive) { Text(title) }
    }

    /// Creates a titled link whose screen is pushed while `isActive` is true.
    public init(
        _ title: some StringProtocol, isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination
    ) {
        self.init(title, destination: destination(), isActive: isActive)
    }

    /// Creates a titled link whose screen is pushed while `selection` is `tag`.
    public init<Tag: Hashable>(
        _ title: some StringProtocol, destination: Destination, tag: Tag, selection: Binding<Tag?>
    ) {
        self.init(destination: destination, tag: tag, selection: selection) { Text(title) }
    }
}
