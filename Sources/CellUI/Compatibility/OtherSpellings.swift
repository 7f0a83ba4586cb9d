// SwiftUI's other ways to write what CellUI has.

extension Image {
    /// Creates a symbol. The variable value has no effect.
    public init(systemName: String, variableValue: Double?) {
        self.init(systemName: systemName)
    }

    /// Creates a named image. Give it its label with `accessibilityLabel`.
    public init(_ name: String, bundle: Bundle? = nil, label: Text) {
        self.init(name)
    }

    /// Has no effect.
    public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> Image { self }
}

extension Label where Title == Text, Icon == Image {
    /// Creates a label with an asset catalogue's image.
    public init(_ title: some StringProtocol, image: ImageResource) {
        self.init(title, image: image.name)
    }
}

extension Button where Label == CellUI.Label<Text, Image> {
    /// Creates a button with an asset catalogue's image.
    public init(
        _ title: some StringProtocol, image: ImageResource, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) {
        self.init(role: role, action: action) { Label(title, image: image) }
    }
}

extension Tab where Label == Text {
    /// Creates a titled tab. The image is not shown.
    public init(
        _ title: some StringProtocol, image: String, value: Value, @ViewBuilder content: () -> Content
    ) {
        self.init(title, value: value, content: content)
    }

    /// Creates a titled tab. The image is not shown.
    public init(_ title: some StringProtocol, image: String, @ViewBuilder content: () -> Content)
    where Value == Never {
        self.init(title, content: content)
    }
}

extension Stepper {
    /// Creates a stepper that runs actions, with the label last.
    @_disfavoredOverload
    public init(
        onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
        onEditingChanged: @escaping (Bool) -> Void = { _ in },
        @ViewBuilder label: () -> Label
    ) {
        self.init(
            label: label, onIncrement: onIncrement, onDecrement: onDecrement,
            onEditingChanged: onEditingChanged)
    }

    /// Creates a stepper of a value, with the label last.
    @_disfavoredOverload
    public init<Value: Strideable>(
        value: Binding<Value>, in bounds: ClosedRange<Value>, step: Value.Stride = 1,
        onEditingChanged: @escaping (Bool) -> Void, @ViewBuilder label: () -> Label
    ) {
        self.init(value: value, in: bounds, step: step, label: label, onEditingChanged: onEditingChanged)
    }
}

extension OutlineGroup {
    /// Creates a tree with one root.
    public init<Element: Identifiable>(
        _ root: Element, children: KeyPath<Element, [Element]?>,
        @ViewBuilder content: @escaping (Element) -> Content
    ) where Data == [Element], ID == Element.ID {
        self.init([root], id: \.id, children: children, content: content)
    }
}

extension PrimitiveButtonStyle where Self == BorderedButtonStyle {
    /// The bordered style.
    public static var glass: Self { Self() }
}

extension PrimitiveButtonStyle where Self == BorderedProminentButtonStyle {
    /// The prominent style.
    public static var glassProminent: Self { Self() }
}

extension PrimitiveButtonStyle where Self == BorderlessButtonStyle {
    /// The borderless style.
    public static var link: Self { Self() }
}

extension TabViewStyle where Self == DefaultTabViewStyle {
    /// The one style that there is.
    public static var sidebarAdaptable: Self { Self() }
}

extension TextFieldStyle where Self == RoundedBorderTextFieldStyle {
    /// The bordered style.
    public static var squareBorder: Self { Self() }
}

/// Some controls that belong together. They are laid out as if they had been written without it.
public typealias ControlGroup<Content: View> = Group<Content>

/// A view that is compared with `==`, as every `Equatable` view is.
public struct EquatableView<Content: View & Equatable>: View {
    /// The view.
    public var content: Content

    /// Wraps a view.
    public init(content: Content) {
        self.content = content
    }

    /// The view.
    public var body: some View { content }
}

/// Views whose glass would blend together. They are stacked, and the spacing has no effect.
public struct GlassEffectContainer<Content: View>: View {
    private let content: Content

    /// Wraps some views.
    public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
        self.content = content()
    }

    /// The views.
    public var body: some View { content.stacked }
}

/// The part of a view that a popover points at. A popover always opens beside the whole view.
public enum PopoverAttachmentAnchor {
    /// A rectangle of the view.
    case rect(Anchor<CGRect>.Source)
    /// A point of the view.
    case point(UnitPoint)
}

extension View {
    /// Shows a popover. The anchor has no effect.
    public func popover(
        isPresented: Binding<Bool>, attachmentAnchor: PopoverAttachmentAnchor, arrowEdge: Edge? = nil,
        @ViewBuilder content: @escaping () -> some View
    ) -> some View {
        popover(isPresented: isPresented, arrowEdge: arrowEdge, content: content)
    }

    /// Shows a toolbar. The id has no effect.
    public func toolbar(id: String, @ViewBuilder content: () -> some View) -> some View {
        toolbar(content: content)
    }

    /// The same as `safeAreaInset`.
    public func safeAreaBar(
        edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> some View
    ) -> some View {
        safeAreaInset(edge: edge, alignment: alignment, spacing: spacing, content: content)
    }
}
