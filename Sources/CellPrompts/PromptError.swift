import CellUI

/// Why a prompt has no answer. Its description is one line for the user, and names the question.
@nonexhaustive public enum PromptError: Equatable, LocalizedError, CustomStringConvertible {
    /// The user pressed Esc.
    case cancelled(question: String)
    /// There is no terminal, no line on standard input and no default.
    case unanswered(question: String)
    /// The line on standard input is not an answer.
    case invalidAnswer(question: String, reason: String)
    /// A choice was asked for among no options.
    case noOptions(question: String)
    /// A synchronous prompt was called from another thread.
    case notOnMainThread(question: String)

    /// What went wrong.
    public var description: String {
        switch self {
        case .cancelled(let question): "“\(question)” was cancelled"
        case .unanswered(let question):
            "“\(question)” needs an answer: run this in a terminal, or give the answer on standard input"
        case .invalidAnswer(let question, let reason): "the answer to “\(question)” will not do: \(reason)"
        case .noOptions(let question): "“\(question)” has nothing to choose from"
        case .notOnMainThread(let question):
            "“\(question)” was asked off the main thread: call it with `await`"
        }
    }

    /// The same as `description`.
    public var errorDescription: String? { description }
}
