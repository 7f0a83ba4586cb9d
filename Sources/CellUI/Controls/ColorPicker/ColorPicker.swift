/// A control that picks a colour.
///
///     Ink [ ██ #FF8000 ▾ ]
///
/// Return or a click opens a palette, with a field for any other colour's code and a slider for the opacity.
public struct ColorPicker<Label: View>: View {
    @Binding private var selection: Color
    private let supportsOpacity: Bool
    private let label: Label
    @BuiltInState private var isOpen: Bool = false
    @Environment(\.self) private var environment: EnvironmentValues

    /// Creates a picker.
    public init(selection: Binding<Color>, supportsOpacity: Bool = true, @ViewBuilder label: () -> Label) {
        _selection = selection
        (self.supportsOpacity, self.label) = (supportsOpacity, label())
    }

    /// The colour and its code.
    public var body: some View {
        let color: Binding<ColorComponents> = Binding(
            get: { ColorComponents(selection, in: environment) }, set: { selection = $0.color })
        let code: String = color.wrappedValue.code
        Control(role: .picker, value: code, action: { isOpen = true }) { state in
            HStack {
                selection.frame(columns: 2, rows: 1, alignment: .center)
                (Text(code) + Text(verbatim: " ▾").foregroundStyle(.tint)).lineLimit(1).controlLook(state)
            }
            .bracketed()
        }
        .popupMenu(isPresented: $isOpen) {
            ColorPanel(color: color, supportsOpacity: supportsOpacity) { isOpen = false }
        }
        .labeled(label)
    }
}

extension ColorPicker where Label == Text {
    /// Creates a titled picker.
    public init(_ title: LocalizedStringKey, selection: Binding<Color>, supportsOpacity: Bool = true) {
        self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(title) }
    }

    /// Creates a titled picker.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, selection: Binding<Color>, supportsOpacity: Bool = true) {
        self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(title) }
    }
}

extension ColorComponents {
    /// The colour as `#RRGGBB`. Setting it keeps the opacity, and ignores text that is no such code.
    var code: String {
        get { "#" + [red, green, blue].map { String(format: "%02X", Int(($0 * 255).rounded())) }.joined() }
        set {
            let digits: String = newValue.filter { $0 != "#" && !$0.isWhitespace }
            guard digits.count == 6, digits.allSatisfy(\.isHexDigit), let bits = UInt32(digits, radix: 16)
            else { return }
            (red, green, blue) = (
                Double(bits >> 16) / 255, Double(bits >> 8 & 255) / 255, Double(bits & 255) / 255
            )
        }
    }
}
