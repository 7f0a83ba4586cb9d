/// Whether the user is at the app. Read it with `@Environment(\.scenePhase)`.
public enum ScenePhase: Comparable, Hashable, Sendable {
    /// The app is about to end or to be suspended. This is the moment to save.
    case background
    /// The terminal's window has lost the focus.
    case inactive
    /// The app is in use.
    case active
}

extension EnvironmentValues {
    private struct ScenePhaseKey: EnvironmentKey {
        static var defaultValue: ScenePhase { .active }
    }

    /// Whether the user is at the app.
    public var scenePhase: ScenePhase {
        get { self[ScenePhaseKey.self] }
        set { self[ScenePhaseKey.self] = newValue }
    }
}

extension Window {
    /// Goes to a phase, by way of `inactive` as on iOS, and lets the views act on each step. Nothing is drawn.
    package func move(to phase: ScenePhase) {
        for step in [.inactive, phase] where ![phase, step].contains(root.environment.scenePhase) {
            updateEnvironment { $0.scenePhase = step }
            host.settle()
        }
    }
}
