import CellUI

/// The look that all open questions share.
///
///     ◆ Project name
///     │ hello
///     └ Enter accept
struct PromptFrame<Content: View>: View {
    let title: String
    let hint: String
    /// What is wrong with the answer. It takes the hint's place.
    var problem: String?
    @ViewBuilder let content: Content

    var body: some View {
        VStack(alignment: .leading, spacing: 0) {
            HStack(alignment: .top, spacing: 1) {
                Text(problem == nil ? "◆" : "▲").foregroundStyle(color)
                Text(title).bold()
            }
            content.padding(.leading, 2).frame(maxWidth: .infinity, alignment: .leading)
                .overlay(alignment: .leading) { bar }
            HStack(alignment: .top, spacing: 1) {
                Text("└").foregroundStyle(color)
                if let problem { Text(problem).foregroundStyle(color) } else { Text(hint).dim().lineLimit(1) }
            }
        }
    }

    private var color: Color { problem == nil ? .accentColor : .yellow }

    private var bar: some View {
        GeometryReader { geometry in
            Text(Array(repeating: "│", count: Int(geometry.size.height)).joined(separator: "\n"))
        }
        .frame(width: 1).foregroundStyle(color).accessibilityHidden(true)
    }
}

/// The one line that a prompt leaves behind.
///
///     ✓ Project name · hello
struct Summary: View {
    let title: String
    let detail: String?
    var isSuccess: Bool = true

    var body: some View {
        let mark: Text = isSuccess ? Text("✓ ").foregroundStyle(.green) : Text("✗ ").foregroundStyle(.red)
        let answer: Text = Text(detail ?? "").foregroundStyle(isSuccess ? Color.accentColor : .red)
        mark + Text(title) + Text(detail?.isEmpty == false ? " · " : "").dim() + answer
    }

    /// Some labels in few words, such as "a, b, c, d, e and 7 more".
    nonisolated static func list(count: Int, label: (Int) -> String) -> String {
        let shown: Int = count > 6 ? 5 : count
        return count == 0
            ? "none"
            : (0..<shown).map(label).joined(separator: ", ")
                + (shown < count ? " and \(count - shown) more" : "")
    }
}
