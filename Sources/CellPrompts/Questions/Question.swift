import CellUI

/// One question, and the two ways to have it answered: by a view, or by a line of standard input.
struct Question<Answer: Sendable>: Sendable {
    let title: String
    let defaultAnswer: Answer?
    /// Reads an answer that was not typed at a terminal.
    let parse: @Sendable (String) throws(PromptError) -> Answer
    /// What the summary says of an answer, if anything.
    let summarize: @Sendable (Answer) -> String?
    let makeView: @MainActor (_ onAnswer: @escaping (Answer) -> Void) -> AnyView

    func ask() throws -> Answer {
        guard Application.isInteractive else { return try readAnswer() }
        return try Prompt.onMainThread(for: title) {
            var answer: Answer?
            try Application.run(.inline) { Asking(question: self) { answer = $0 } }
            guard let answer else { throw PromptError.cancelled(question: title) }
            return answer
        }
    }

    func ask() async throws -> Answer {
        Application.isInteractive ? try await askOnTerminal() : try readAnswer()
    }

    @MainActor private func askOnTerminal() async throws -> Answer {
        var answer: Answer?
        try await Application.run(.inline) { Asking(question: self) { answer = $0 } }
        guard let answer else { throw PromptError.cancelled(question: title) }
        return answer
    }

    private func readAnswer() throws(PromptError) -> Answer {
        let line: String? = try StandardInput.readLine(answering: title)
        let answer: Answer
        if let defaultAnswer, line?.isEmpty != false {
            answer = defaultAnswer
        } else if let line {
            answer = try parse(line)
        } else {
            throw .unanswered(question: title)
        }
        report("✓ \(title)" + (summarize(answer).map { " · \($0)" } ?? ""))
        return answer
    }
}

/// Writes a line to standard error, where there is no terminal to draw on.
func report(_ line: String) {
    let text = String(String.UnicodeScalarView(line.unicodeScalars.map { $0.isControl ? "\u{FFFD}" : $0 }))
    try? FileHandle.standardError.write(contentsOf: Data((text + "\n").utf8))
}

extension Unicode.Scalar {
    fileprivate var isControl: Bool { properties.generalCategory == .control }
}

/// Shows a question as a whole app, which ends at the answer or at Esc.
private struct Asking<Answer: Sendable>: View {
    let question: Question<Answer>
    let onAnswer: (Answer) -> Void

    @State private var isCancelled: Bool = false
    @Environment(\.quit) private var quit: QuitAction

    var body: some View {
        if isCancelled {
            Summary(title: question.title, detail: "cancelled", isSuccess: false)
        } else {
            question.makeView { answer in
                onAnswer(answer)
                quit()
            }
            .onKeyPress(.escape) {
                isCancelled = true
                quit()
                return .handled
            }
        }
    }
}
