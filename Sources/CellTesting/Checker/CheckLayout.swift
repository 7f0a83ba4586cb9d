import CellUI

/// Tries a layout with none, one and many subviews (rigid, wrapping and greedy), and returns its mistakes.
///
///     #expect(checkLayout(MyLayout()) == [])
///
/// The layout is measured under nil, zero, infinite, one-axis, tiny and ordinary proposals, placed at two
/// origins, and has its subviews changed. It is called only as the engine calls it, so if it traps here it can
/// trap in an app. There is at most one finding of each kind, for the case with the fewest subviews.
@MainActor public func checkLayout(_ layout: some Layout) -> [LayoutIssue] {
    checkLayout(layout, pointScale: .cells)
}

/// Tries a layout that counts in points, as `checkLayout(_:)` does. The findings are in points too.
@MainActor public func checkLayout(_ layout: some Layout, pointScale: PointScale) -> [LayoutIssue] {
    var checker: LayoutChecker = LayoutChecker(layout, scale: pointScale)
    for specimen in Specimen.standard { checker.examine(specimen) }
    checker.checkForHardCodedSize(among: Specimen.standard)
    for (before, after) in Specimen.standardChanges { checker.examineChange(from: before, to: after) }
    return checker.findings
}

/// Tries a layout with subviews of your own, and returns its mistakes.
///
/// Use it for a layout that needs layout values or a certain number of subviews. To see whether the layout
/// follows its subviews they are also tried with padding, and if its size still never changes, twice over.
@MainActor public func checkLayout(_ layout: some Layout, @ViewBuilder subviews: () -> some View)
    -> [LayoutIssue]
{
    checkLayout(layout, pointScale: .cells, subviews: subviews)
}

/// Tries a layout and subviews that count in points, as `checkLayout(_:subviews:)` does.
@MainActor public func checkLayout(
    _ layout: some Layout, pointScale: PointScale, @ViewBuilder subviews: () -> some View
) -> [LayoutIssue] {
    let content: some View = subviews()
    func padding(cells: CGFloat) -> some View {
        content.padding(.horizontal, cells * pointScale.width).padding(.vertical, cells * pointScale.height)
    }
    let given: Specimen = Specimen(content, "the given subviews")
    let unpadded: Specimen = Specimen(padding(cells: 0), "the given subviews")
    let padded: Specimen = Specimen(padding(cells: 3), "the given subviews with padding")
    let doubled: Specimen = Specimen(ForEach(0..<2) { _ in content }, "the given subviews twice over")
    var checker: LayoutChecker = LayoutChecker(layout, scale: pointScale)
    checker.examine(given)
    checker.checkForHardCodedSize(among: [given, padded, doubled])
    checker.examineChange(from: unpadded, to: padded)
    return checker.findings
}

extension LayoutIssue.Kind {
    /// The layout answers the same size whatever the proposal and the subviews.
    public static let hardCodedSize: LayoutIssue.Kind = LayoutIssue.Kind("hardCodedSize")
    /// The subviews do not move with the origin of the bounds.
    public static let ignoresBoundsOrigin: LayoutIssue.Kind = LayoutIssue.Kind("ignoresBoundsOrigin")
    /// The same question gets different answers, or the cache goes stale when the subviews change.
    public static let unstableAnswer: LayoutIssue.Kind = LayoutIssue.Kind("unstableAnswer")
    /// A subview of a custom layout is a `GeometryReader`, which takes whatever it is offered.
    public static let geometryReaderChild: LayoutIssue.Kind = LayoutIssue.Kind("geometryReaderChild")
}
