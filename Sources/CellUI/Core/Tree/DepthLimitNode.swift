/// Stands in for views nested too deeply to lay out without overflowing the stack.
final class DepthLimitNode: LayoutNode {
    override init(parent: Node) {
        super.init(parent: parent)
        host.report(
            LayoutIssue(
                kind: .tooDeep, layout: parent.name,
                problem: "nests views too deeply, and the innermost are left out",
                remedy: "End the recursion, or flatten it with ForEach."))
    }
}
