/// Runs a closure as a body, so that what it reads is tracked. It is for nodes that build content during layout.
struct ClosureView<Input, Content: View>: View {
    let input: Input
    let makeBody: (Input) -> Content

    var body: Content { makeBody(input) }
}
