import CellUI

extension Question<String> {
    static func text(
        _ title: String, default defaultAnswer: String?, completions: Prompt.Completer?,
        validate: Prompt.Validator?
    ) -> Question {
        Question(
            title: title, defaultAnswer: defaultAnswer, parse: validating(title, with: validate),
            summarize: { $0 }
        ) {
            AnyView(
                TextPrompt(
                    title, default: defaultAnswer, validate: validate, completions: completions, onAnswer: $0)
            )
        }
    }

    static func secret(_ title: String, validate: Prompt.Validator?) -> Question {
        Question(
            title: title, defaultAnswer: nil, parse: validating(title, with: validate),
            summarize: { _ in nil }
        ) { AnyView(SecretPrompt(title, validate: validate, onAnswer: $0)) }
    }

    private static func validating(_ title: String, with validate: Prompt.Validator?)
        -> @Sendable (String) throws(PromptError) -> String
    {
        { line throws(PromptError) in
            if let reason = validate?(line) { throw .invalidAnswer(question: title, reason: reason) }
            return line
        }
    }
}

extension Question<Bool> {
    static func confirm(_ title: String, default defaultAnswer: Bool?) -> Question {
        Question(title: title, defaultAnswer: defaultAnswer) { line throws(PromptError) in
            switch line.trimmingCharacters(in: .whitespaces).lowercased() {
            case "y", "yes", "true", "1": true
            case "n", "no", "false", "0": false
            default: throw .invalidAnswer(question: title, reason: "it has to be yes or no")
            }
        } summarize: {
            $0 ? "Yes" : "No"
        } makeView: {
            AnyView(ConfirmPrompt(title, default: defaultAnswer, onAnswer: $0))
        }
    }
}

extension Question where Answer: Equatable {
    static func choice(
        _ title: String, options: [Answer], default defaultAnswer: Answer?,
        label: @escaping @Sendable (Answer) -> String
    ) throws(PromptError) -> Question {
        guard !options.isEmpty else { throw .noOptions(question: title) }
        return Question(title: title, defaultAnswer: defaultAnswer) { line throws(PromptError) in
            options[try index(ofLabel: line, in: options.map(label), answering: title)]
        } summarize: {
            label($0)
        } makeView: {
            AnyView(ChoicePrompt(title, options: options, default: defaultAnswer, label: label, onAnswer: $0))
        }
    }

    /// On standard input, the labels are separated by commas.
    static func choices<Option: Hashable & Sendable>(
        _ title: String, options: [Option], default defaultAnswer: [Option]?,
        label: @escaping @Sendable (Option) -> String
    ) -> Question where Answer == [Option] {
        Question(title: title, defaultAnswer: defaultAnswer) { line throws(PromptError) in
            let labels: [String] = options.map(label)
            var indices: Set<Int> = []
            for name in labels.contains(line) ? [line[...]] : line.split(separator: ",") {
                indices.insert(try index(ofLabel: String(name), in: labels, answering: title))
            }
            return indices.sorted().map { options[$0] }
        } summarize: { answer in
            Summary.list(count: answer.count) { label(answer[$0]) }
        } makeView: {
            AnyView(
                MultipleChoicePrompt(
                    title, options: options, default: defaultAnswer ?? [], label: label, onAnswer: $0))
        }
    }
}

private func index(ofLabel line: String, in labels: [String], answering title: String) throws(PromptError)
    -> Int
{
    let name: String = line.trimmingCharacters(in: .whitespaces)
    let folded: String = name.lowercased()
    if let index = labels.firstIndex(of: name) ?? labels.firstIndex(where: { $0.lowercased() == folded }) {
        return index
    }
    throw .invalidAnswer(
        question: title, reason: "it has to be among " + Summary.list(count: labels.count) { labels[$0] })
}
