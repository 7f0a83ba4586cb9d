/// All that the partner can say.
enum Script {
    static let commands: [(name: String, purpose: String)] = [
        ("/edit", "propose a change"), ("/help", "list the keys"), ("/quit", "leave"),
    ]
    static let help: String = """
        | Keys | Do |
        |---|---|
        | ↑ ↓ | Recall earlier messages |
        | Tab | Complete a command |
        | Esc | Stop a reply |
        """
    static let replies: [String] = [
        """
        I follow a script, so I did not read that. But watch how I answer:

        1. Each token is **appended** to a `MarkdownDocument`.
        2. A block that is finished passes into your *scrollback*.

        ```swift
        for await token in reply { document.append(token) }  // nothing more
        ```

        This is [GitHub's Markdown](https://github.github.com/gfm/). Try `/edit` next.
        """,
        "> Still scripted.\n\nResize the window, or press ↑ for what you wrote before.",
    ]
    static let proposal: String = "`greet` ignores its argument. I would like to change **one line**."
    static let diff: String = """
        @@ -1,3 +1,3 @@
         func greet(_ name: String) -> String {
        -    "Hello, world"
        +    "Hello, \\(name)"
         }
        """
    static let applied: String = "✓ Allowed. This is a demo, so no file has changed."
    static let declined: String = "✗ Refused. I left it as it was."
}
