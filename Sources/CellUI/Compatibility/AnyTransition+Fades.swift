// Transitions that come to a fade, since they work on pixels or on a view that has gone.

extension AnyTransition {
    /// Fades. The modifiers are not applied.
    public static func modifier<Modifier: ViewModifier>(active: Modifier, identity: Modifier) -> AnyTransition
    { .opacity }

    /// Fades.
    public static var blurReplace: AnyTransition { .opacity }

    /// Fades. Give the transition straight to `transition(_:)` for its entrance to be shown.
    public init(_ transition: some Transition) {
        self = .opacity
    }
}
