/// The kinds of view whose submission runs an action.
public struct SubmitTriggers: OptionSet, Sendable {
    /// One bit for each kind.
    public let rawValue: Int

    /// Creates a set from its bits.
    public init(rawValue: Int) {
        self.rawValue = rawValue
    }

    /// Return in a `TextField` or a `SecureField`.
    public static let text: SubmitTriggers = SubmitTriggers(rawValue: 1)

    /// Return in the field of a `searchable` view.
    public static let search: SubmitTriggers = SubmitTriggers(rawValue: 2)
}

extension EnvironmentValues {
    private struct SubmitTriggerKey: EnvironmentKey {
        static var defaultValue: SubmitTriggers { .text }
    }

    /// The kind that the fields here count as.
    var submitTrigger: SubmitTriggers {
        get { self[SubmitTriggerKey.self] }
        set { self[SubmitTriggerKey.self] = newValue }
    }
}

extension View {
    /// Runs an action when Return is pressed in a field inside this view. Nested actions run from the inside out.
    ///
    /// Where there is no action, Return goes on to the button with the `defaultAction` shortcut.
    public func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void) -> some View {
        wrapped(in: SubmitNode.self, (triggers: triggers, action: action, isBlocking: false))
    }

    /// Keeps a submission inside this view from the `onSubmit` actions outside it.
    public func submitScope(_ isBlocking: Bool = true) -> some View {
        wrapped(in: SubmitNode.self, (triggers: [], action: nil, isBlocking: isBlocking))
    }
}

private final class SubmitNode: PassThroughNode, ModifierNode {
    private(set) var triggers: SubmitTriggers = []
    private(set) var action: (() -> Void)?
    private(set) var isBlocking: Bool = false

    func configure(_ configuration: (triggers: SubmitTriggers, action: (() -> Void)?, isBlocking: Bool)) {
        (triggers, action, isBlocking) = configuration
    }
}

extension LayoutNode {
    /// Runs the `onSubmit` actions around this node, and returns whether there were any.
    final func submit() -> Bool {
        let actions: [() -> Void] = ancestry.compactMap { $0 as? SubmitNode }.prefix { !$0.isBlocking }
            .filter { $0.triggers.contains(environment.submitTrigger) }.compactMap(\.action)
        for action in actions { action() }
        return !actions.isEmpty
    }
}
