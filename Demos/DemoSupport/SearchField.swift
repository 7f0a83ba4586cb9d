import CellUI

/// The line in which a search is typed, after a slash. Return gives the text, and Escape gives nil.
package struct SearchField: View {
    @State private var draft: String = ""
    private let onEnd: (String?) -> Void

    package init(onEnd: @escaping (String?) -> Void) {
        self.onEnd = onEnd
    }

    package var body: some View {
        HStack {
            Text("/").bold().foregroundStyle(.tint)
            TextField("Search", text: $draft)
                .onSubmit { onEnd(draft) }
                .onKeyPress(.escape) {
                    onEnd(nil)
                    return .handled
                }
        }
    }
}
