import CellUI

/// The view behind `Prompt.choice`. Once it is answered it shows its summary.
public struct ChoicePrompt<Option: Equatable>: View {
    private let question: String
    private let options: [Option]
    private let start: Int
    private let label: (Option) -> String
    private let onAnswer: (Option) -> Void

    @State private var summary: String?

    /// Creates the prompt. The options should stay the same for as long as it is open.
    public init(
        _ question: String, options: [Option], default defaultAnswer: Option? = nil,
        label: ((Option) -> String)? = nil, onAnswer: @escaping (Option) -> Void
    ) {
        (self.question, self.options, self.label, self.onAnswer) = (
            question, options, label ?? describe, onAnswer
        )
        start = defaultAnswer.flatMap(options.firstIndex) ?? 0
    }

    /// The question, or its summary.
    public var body: some View {
        if let summary {
            Summary(title: question, detail: summary)
        } else {
            OptionList(question, count: options.count, start: start, ticked: nil) {
                label(options[$0])
            } onAccept: { index in
                guard let index else { return }
                summary = label(options[index])
                onAnswer(options[index])
            }
            .id(options.count)
        }
    }
}

/// The view behind `Prompt.choices`. Once it is answered it shows its summary.
public struct MultipleChoicePrompt<Option: Hashable>: View {
    private let question: String
    private let options: [Option]
    private let label: (Option) -> String
    private let onAnswer: ([Option]) -> Void

    @State private var ticked: Set<Int>
    @State private var summary: String?

    /// Creates the prompt. The options should stay the same for as long as it is open.
    public init(
        _ question: String, options: [Option], default defaultAnswer: [Option] = [],
        label: ((Option) -> String)? = nil, onAnswer: @escaping ([Option]) -> Void
    ) {
        (self.question, self.options, self.label, self.onAnswer) = (
            question, options, label ?? describe, onAnswer
        )
        let defaults = Set(defaultAnswer)
        _ticked = State(
            initialValue: defaults.isEmpty
                ? [] : Set(options.indices.filter { defaults.contains(options[$0]) }))
    }

    /// The question, or its summary.
    public var body: some View {
        if let summary {
            Summary(title: question, detail: summary)
        } else {
            OptionList(question, count: options.count, start: 0, ticked: $ticked) {
                label(options[$0])
            } onAccept: { _ in
                let answer: [Option] = ticked.sorted().filter(options.indices.contains).map { options[$0] }
                summary = Summary.list(count: answer.count) { label(answer[$0]) }
                onAnswer(answer)
            }
            .id(options.count)
        }
    }
}
