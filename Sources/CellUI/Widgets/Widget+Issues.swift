extension LayoutIssue.Kind {
    /// A widget would have ended up inside itself.
    public static let widgetCycle: LayoutIssue.Kind = LayoutIssue.Kind("widgetCycle")
    /// A widget was to be positioned against, or by, one that it is not related to.
    public static let unrelatedWidget: LayoutIssue.Kind = LayoutIssue.Kind("unrelatedWidget")
}

extension Widget {
    var name: String { typeName(type(of: self)) }

    func report(_ kind: LayoutIssue.Kind, about other: Widget? = nil, problem: String, remedy: String) {
        let issue = LayoutIssue(
            kind: kind, layout: name, subview: other?.name, problem: problem, remedy: remedy)
        if let host = (node ?? other?.node)?.host {
            host.report(issue)
        } else if !unreportedIssues.contains(where: issue.repeats) {
            unreportedIssues.append(issue)
        }
    }
}
