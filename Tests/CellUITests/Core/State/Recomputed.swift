import CellUI

/// Runs a closure as a body, so that a test's views follow the models that they read.
struct Recomputed<Content: View>: View {
    @ViewBuilder let content: () -> Content

    var body: some View { content() }
}
