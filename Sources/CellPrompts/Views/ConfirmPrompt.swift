import CellUI

/// The view behind `Prompt.confirm`. Once it is answered it shows its summary.
public struct ConfirmPrompt: View {
    private let question: String
    private let onAnswer: (Bool) -> Void

    @State private var choice: Bool?
    @State private var isAnswered: Bool = false

    /// Creates the prompt. With no default, Return does nothing until the user has chosen.
    public init(_ question: String, default defaultAnswer: Bool? = nil, onAnswer: @escaping (Bool) -> Void) {
        (self.question, self.onAnswer) = (question, onAnswer)
        _choice = State(initialValue: defaultAnswer)
    }

    /// The question, or its summary.
    public var body: some View {
        if isAnswered {
            Summary(title: question, detail: choice == true ? "Yes" : "No")
        } else {
            PromptFrame(title: question, hint: "y/n answer · ←→ move · Enter accept") {
                HStack(spacing: 3) {
                    option("Yes", value: true)
                    option("No", value: false)
                }
                .accessibilityElement().accessibilityLabel(question)
                .accessibilityValue(choice.map { $0 ? "Yes" : "No" } ?? "yes or no")
                .focusable().focusEffectDisabled().onKeyPress(action: handle)
            }
        }
    }

    private func option(_ label: String, value: Bool) -> some View {
        let isChosen: Bool = choice == value
        return
            (Text(isChosen ? "● " : "○ ").foregroundStyle(isChosen ? Color.accentColor : .primary)
            + Text(label))
            .dim(!isChosen).onTapGesture { answer(value) }
    }

    private func handle(_ press: KeyPress) -> KeyPress.Result {
        guard press.modifiers.isSubset(of: .shift) else { return .ignored }
        switch press.key {
        case "y", "Y": answer(true)
        case "n", "N": answer(false)
        case .leftArrow: choice = true
        case .rightArrow: choice = false
        case .upArrow, .downArrow, .space: choice = choice != true
        case .return: if let choice { answer(choice) }
        default: return .ignored
        }
        return .handled
    }

    private func answer(_ value: Bool) {
        (choice, isAnswered) = (value, true)
        onAnswer(value)
    }
}
