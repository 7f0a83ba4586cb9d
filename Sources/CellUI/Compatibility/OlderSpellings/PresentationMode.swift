/// The older form of `dismiss` and `isPresented`.
public struct PresentationMode {
    fileprivate let action: DismissAction

    /// Whether the view is in a sheet or on a pushed screen.
    public var isPresented: Bool { action.target != nil }

    /// Closes that sheet or screen.
    @MainActor @preconcurrency public mutating func dismiss() {
        action()
    }
}

extension EnvironmentValues {
    /// The older form of `dismiss`: call `presentationMode.wrappedValue.dismiss()`.
    public var presentationMode: Binding<PresentationMode> { .constant(PresentationMode(action: dismiss)) }
}
