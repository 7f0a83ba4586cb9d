extension App {
    /// Runs the app with iOS's units and conventions, and exits with its status.
    public static func main() {
        main { $0.iOSApplication() }
    }
}

extension View {
    /// Treats this view as the whole of an iOS app: it gets `iOSConventions()`, and `UIScreen`, `UIApplication` and
    /// `UIPasteboard` answer for its window.
    ///
    /// An `App` has this already. Use it to show a ported view in a `TestScreen` or with `Application.run`.
    public func iOSApplication() -> some View {
        ApplicationRoot(content: self).iOSConventions()
    }
}

private struct ApplicationRoot<Content: View>: View {
    let content: Content
    @Environment(\.scenePhase) private var phase: ScenePhase
    @Environment(\.openURL) private var openURL: OpenURLAction
    @Environment(\.copyToClipboard) private var copy: CopyToClipboardAction

    var body: some View {
        VStack { content }.scrollsIfTooTall()
            .background {
                Color.clear.containerRelativeFrame([.horizontal, .vertical])
                    .onGeometryChange(for: CGSize.self, of: \.size, action: UIScreen.main.resize)
            }
            .onReceive(UIApplication.shared.openedURLs) { openURL($0) }
            .onReceive(UIPasteboard.general.copiedStrings) { copy($0) }
            .onChange(of: phase, initial: true, UIApplication.shared.announce)
    }
}
