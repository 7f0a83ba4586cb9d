// More of SwiftUI's other ways to write what CellUI has.

extension Slider {
    /// Creates a slider whose end labels are views, not closures.
    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }, minimumValueLabel: ValueLabel,
        maximumValueLabel: ValueLabel, @ViewBuilder label: () -> Label
    ) where Value.Stride: BinaryFloatingPoint {
        self.init(
            value: value, in: bounds, step: step, label: label, minimumValueLabel: { minimumValueLabel },
            maximumValueLabel: { maximumValueLabel }, onEditingChanged: onEditingChanged)
    }
}

extension Button where Label == Text {
    /// Creates a button with its role's usual title.
    public init(role: ButtonRole, action: @escaping @MainActor () -> Void) {
        let title: String =
            role == .destructive ? "Delete" : role == .cancel ? "Cancel" : role == .close ? "Close" : "Done"
        self.init(title, role: role, action: action)
    }
}

extension Shape where Self == Capsule {
    /// The shape of a bordered button on iOS.
    public static var buttonBorder: Capsule { Capsule() }
}

private enum RowSeparatorEnd: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { 0 }
}

extension HorizontalAlignment {
    /// Where iOS starts the line under a row. There is no such line, so setting this guide has no effect.
    public static var listRowSeparatorLeading: HorizontalAlignment {
        HorizontalAlignment(RowSeparatorEnd.self)
    }
    /// Where iOS ends the line under a row. There is no such line, so setting this guide has no effect.
    public static var listRowSeparatorTrailing: HorizontalAlignment {
        HorizontalAlignment(RowSeparatorEnd.self)
    }
}

/// A gap between the groups of a toolbar on iOS. Items are a cell apart regardless, so it shows nothing.
public struct ToolbarSpacer: View {
    /// Whether the gap stretches.
    public enum Sizing: Sendable {
        /// SwiftUI's choices.
        case fixed, flexible
    }

    /// Creates the gap.
    public init(_ sizing: Sizing = .flexible, placement: ToolbarItemPlacement = .automatic) {}

    /// Nothing.
    public var body: some View { EmptyView() }
}

extension Text {
    /// The size of a text beside its font's. It has no effect.
    public enum Scale: Hashable, Sendable {
        /// SwiftUI's sizes.
        case `default`, secondary
    }

    /// Has no effect.
    public func textScale(_ scale: Scale, isEnabled: Bool = true) -> Text { self }
}

extension View {
    /// Has no effect. The inspector counts the bodies that run.
    public static func _printChanges() {}

    /// Has no effect.
    public func textScale(_ scale: Text.Scale, isEnabled: Bool = true) -> some View { self }

    /// Shows the menu that iOS hangs from the title, in the middle of the toolbar.
    public func toolbarTitleMenu(@ViewBuilder content: () -> some View) -> some View {
        toolbar { ToolbarItem(placement: .principal) { Menu("More", content: content) } }
    }

    /// Shows a dim line at the top of this view, under the navigation bar.
    public func navigationSubtitle(_ subtitle: some StringProtocol) -> some View {
        safeAreaInset(edge: .top, alignment: .leading, spacing: 0) {
            Text(subtitle).foregroundStyle(.secondary).lineLimit(1).padding(.horizontal)
        }
    }
}
