import CellUI

/// The view behind `Prompt.secret`. It shows only whether anything has been typed.
public struct SecretPrompt: View {
    private let question: String
    private let validate: Prompt.Validator?
    private let onAnswer: (String) -> Void

    @State private var secret: String = ""
    @State private var problem: String?
    @State private var isAnswered: Bool = false

    /// Creates the prompt.
    public init(_ question: String, validate: Prompt.Validator? = nil, onAnswer: @escaping (String) -> Void) {
        (self.question, self.validate, self.onAnswer) = (question, validate, onAnswer)
    }

    /// The question, or its summary.
    public var body: some View {
        if isAnswered {
            Summary(title: question, detail: nil)
        } else {
            PromptFrame(title: question, hint: "Ctrl-U clear · Enter accept", problem: problem) {
                HStack(spacing: 1) {
                    Text(secret.isEmpty ? "typing is hidden" : "••••••••").dim(secret.isEmpty)
                    // One cell holds only the caret, so the field's own bullets cannot tell the length.
                    SecureField(text: $secret) { EmptyView() }.textFieldStyle(.plain).frame(width: 1)
                        .accessibilityLabel(question).accessibilityValue("hidden").onSubmit(submit)
                }
            }
            .onChange(of: secret) { if !secret.isEmpty { problem = nil } }
        }
    }

    private func submit() {
        let value: String = secret
        (secret, problem) = ("", validate?(value))
        guard problem == nil else { return }
        isAnswered = true
        onAnswer(value)
    }
}
