// More of what SwiftUI titles with a key. As in LocalizedStringKey+Controls, a literal picks the plain string.

extension NavigationLink where Label == Text {
    /// Takes its title from a key.
    @_disfavoredOverload
    public init(_ title: LocalizedStringKey, @ViewBuilder destination: () -> Destination) {
        self.init(destination: destination) { Text(title) }
    }

    /// Takes its title from a key.
    @_disfavoredOverload
    public init(_ title: LocalizedStringKey, destination: Destination) {
        self.init(destination: destination) { Text(title) }
    }

    /// Takes its title from a key.
    @_disfavoredOverload
    public init<Value: Hashable>(_ title: LocalizedStringKey, value: Value?) where Destination == Never {
        self.init(value: value) { Text(title) }
    }
}

extension SecureField where Label == Text {
    /// Takes its title from a key.
    @_disfavoredOverload
    public init(_ title: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil) {
        self.init(text: text, prompt: prompt) { Text(title) }
    }
}

extension Stepper where Label == Text {
    /// Takes its title from a key.
    @_disfavoredOverload
    public init<Value: Strideable>(_ title: LocalizedStringKey, value: Binding<Value>, step: Value.Stride = 1)
    {
        self.init(value: value, step: step) { Text(title) }
    }

    /// Takes its title from a key.
    @_disfavoredOverload
    public init<Value: Strideable>(
        _ title: LocalizedStringKey, value: Binding<Value>, in bounds: ClosedRange<Value>,
        step: Value.Stride = 1
    ) {
        self.init(value: value, in: bounds, step: step) { Text(title) }
    }
}

extension DisclosureGroup where Label == Text {
    /// Takes its title from a key.
    @_disfavoredOverload
    public init(_ title: LocalizedStringKey, @ViewBuilder content: @escaping () -> Content) {
        self.init(title.string, content: content)
    }
}

extension ProgressView where Label == Text, CurrentValueLabel == EmptyView {
    /// Takes its title from a key.
    @_disfavoredOverload
    public init(_ title: LocalizedStringKey) {
        self.init(title.string)
    }
}

extension Tab where Label == Text {
    /// Takes its title from a key.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringKey, systemImage: String, value: Value, @ViewBuilder content: () -> Content
    ) {
        self.init(title.string, systemImage: systemImage, value: value, content: content)
    }

    /// Takes its title from a key.
    @_disfavoredOverload
    public init(_ title: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content)
    where Value == Never {
        self.init(title.string, systemImage: systemImage, content: content)
    }
}

extension View {
    /// Takes its title from a key.
    @_disfavoredOverload
    public func alert(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        alert(Text(title), isPresented: isPresented, actions: actions, message: message)
    }

    /// Takes its title from a key.
    @_disfavoredOverload
    public func confirmationDialog(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        confirmationDialog(
            Text(title), isPresented: isPresented, titleVisibility: titleVisibility, actions: actions,
            message: message)
    }

    /// Takes its title from a key.
    @_disfavoredOverload
    public func navigationBarTitle(
        _ title: LocalizedStringKey, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
    ) -> some View {
        navigationTitle(Text(title))
    }
}
