/// The look of a text field: a filled and underlined strip, or with `.plain` only its text.
public protocol TextFieldStyle {
    /// Tells the built-in styles from custom ones, which are ignored.
    var _builtIn: _BuiltInStyle { get }
}

extension TextFieldStyle {
    /// The label's type in the `_body(configuration:)` of a custom style.
    public typealias _Label = Text

    /// Lets a custom style compile, with a warning.
    @available(*, deprecated, message: "A custom text field style is not applied. Write a ViewModifier.")
    public var _builtIn: _BuiltInStyle { _BuiltInStyle() }
}

/// SwiftUI's usual text field style.
public struct DefaultTextFieldStyle: TextFieldStyle, Sendable {
    /// For the engine.
    public let _builtIn: _BuiltInStyle = _BuiltInStyle()

    /// Creates the style.
    public init() {}
}

extension TextFieldStyle where Self == DefaultTextFieldStyle {
    /// SwiftUI's usual text field style.
    public static var automatic: DefaultTextFieldStyle { DefaultTextFieldStyle() }
}

/// SwiftUI's undecorated text field style.
public struct PlainTextFieldStyle: TextFieldStyle, Sendable {
    /// For the engine.
    public let _builtIn: _BuiltInStyle = _BuiltInStyle()

    /// Creates the style.
    public init() {}
}

extension TextFieldStyle where Self == PlainTextFieldStyle {
    /// SwiftUI's undecorated text field style.
    public static var plain: PlainTextFieldStyle { PlainTextFieldStyle() }
}

/// SwiftUI's bordered text field style.
public struct RoundedBorderTextFieldStyle: TextFieldStyle, Sendable {
    /// For the engine.
    public let _builtIn: _BuiltInStyle = _BuiltInStyle()

    /// Creates the style.
    public init() {}
}

extension TextFieldStyle where Self == RoundedBorderTextFieldStyle {
    /// SwiftUI's bordered text field style.
    public static var roundedBorder: RoundedBorderTextFieldStyle { RoundedBorderTextFieldStyle() }
}

/// The look of a text editor.
public enum TextEditorStyle: Sendable {
    /// Filled, with a line under it.
    case automatic
    /// Only its text.
    case plain
}

extension View {
    /// Sets the look of the text fields in this view.
    public func textFieldStyle(_ style: some TextFieldStyle) -> some View {
        environment(\.textFieldLook.isPlain, style is PlainTextFieldStyle)
    }

    /// Sets the look of the text editors in this view.
    public func textEditorStyle(_ style: TextEditorStyle) -> some View {
        environment(\.textFieldLook.isEditorPlain, style == .plain)
    }
}

struct TextFieldLook {
    var isPlain: Bool = false
    var isEditorPlain: Bool = false
}

extension EnvironmentValues {
    private struct TextFieldLookKey: EnvironmentKey {
        static var defaultValue: TextFieldLook { TextFieldLook() }
    }

    var textFieldLook: TextFieldLook {
        get { self[TextFieldLookKey.self] }
        set { self[TextFieldLookKey.self] = newValue }
    }
}
