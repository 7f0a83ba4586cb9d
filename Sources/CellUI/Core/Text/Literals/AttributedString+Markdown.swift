// Foundation has these on Apple's systems alone.
#if !canImport(Darwin)
import CellGrid

extension AttributedString {
    /// How Markdown is to be read.
    public struct MarkdownParsingOptions: Sendable {
        /// The markup to apply.
        public enum InterpretedSyntax: Sendable {
            /// Each applies inline markup only, and keeps line breaks and spaces.
            case full, inlineOnly, inlineOnlyPreservingWhitespace
        }

        /// The markup to apply.
        public var interpretedSyntax: InterpretedSyntax

        /// Creates options.
        public init(interpretedSyntax: InterpretedSyntax = .full) {
            self.interpretedSyntax = interpretedSyntax
        }
    }

    /// Applies the emphasis, strikethrough, code and links of some Markdown. For whole documents there is
    /// `CellMarkdown`.
    public init(markdown: String, options: MarkdownParsingOptions = MarkdownParsingOptions()) throws {
        self.init()
        for run in InlineMarkdown([.markup(markdown[...])]).texts {
            var part = AttributedString(run.string)
            let emphasis: CellAttributes = run.style.attributes.intersection([.bold, .italic])
            if !emphasis.isEmpty { part.font = Font(attributes: emphasis) }
            if run.style.attributes.contains(.strikethrough) { part.strikethroughStyle = .single }
            part.link = run.style.decoration?.link?.url
            append(part)
        }
    }
}
#endif
