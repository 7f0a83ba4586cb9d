/// A sample view for Xcode. It is type-checked, and then left out of the program.
@freestanding(declaration)
public macro Preview(_ name: String? = nil, @ViewBuilder body: @escaping @MainActor () -> any View) =
    #externalMacro(module: "CellUIMacros", type: "PreviewMacro")

/// A sample view for Xcode. It is type-checked, and then left out of the program.
@freestanding(declaration)
public macro Preview(
    _ name: String? = nil, traits: PreviewTrait<Preview.ViewTraits>,
    _ additionalTraits: PreviewTrait<Preview.ViewTraits>...,
    @ViewBuilder body: @escaping @MainActor () -> any View
) = #externalMacro(module: "CellUIMacros", type: "PreviewMacro")

/// Marks state that is declared inside a `#Preview`.
@attached(peer)
public macro Previewable() = #externalMacro(module: "CellUIMacros", type: "PreviewableMacro")

/// The namespace of the kinds of preview.
public enum Preview {
    /// The kind that shows a view.
    public enum ViewTraits {}
}

/// How Xcode shows a preview.
public struct PreviewTrait<Kind>: Sendable {
    /// In a device.
    public static var defaultLayout: Self { Self() }
    /// At the view's own size.
    public static var sizeThatFitsLayout: Self { Self() }
    /// Upright.
    public static var portrait: Self { Self() }
    /// Upside down.
    public static var portraitUpsideDown: Self { Self() }
    /// Turned left.
    public static var landscapeLeft: Self { Self() }
    /// Turned right.
    public static var landscapeRight: Self { Self() }

    /// At a given size.
    public static func fixedLayout(width: CGFloat, height: CGFloat) -> Self { Self() }

    /// Inside the surroundings that a modifier gives it.
    public static func modifier(_ modifier: some PreviewModifier) -> Self { Self() }
}

/// Surroundings that several previews share.
@MainActor public protocol PreviewModifier {
    /// The type of the result.
    associatedtype Body: View
    /// The type of what the previews share.
    associatedtype Context = Void

    /// The preview being modified.
    typealias Content = AnyView

    /// Makes what the previews share.
    static func makeSharedContext() async throws -> Context

    /// The preview in its surroundings.
    @ViewBuilder func body(content: Content, context: Context) -> Body
}

extension PreviewModifier where Context == Void {
    /// Shares nothing.
    public static func makeSharedContext() async throws {}
}
