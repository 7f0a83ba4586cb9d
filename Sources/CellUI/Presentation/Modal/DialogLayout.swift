/// Puts a dialog's words over its answers. In a short window the gap goes first, and then the words give way.
struct DialogLayout: Layout {
    /// Lines longer than this are hard to read, though a row of buttons may be wider.
    private static var comfortableWidth: CGFloat { 50 }
    private static var leastWidth: CGFloat { 24 }

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let room: CGFloat = proposal.width ?? .infinity
        let comfortable = ProposedViewSize(
            width: min(room, DialogLayout.comfortableWidth), height: nil)
        let width: CGFloat = min(
            max(
                subviews[0].sizeThatFits(comfortable).width, subviews[1].sizeThatFits(.unspecified).width,
                DialogLayout.leastWidth), room)
        let (words, answers): (CGFloat, CGFloat) = heights(of: subviews, width: width)
        return CGSize(
            width: width, height: min(words + min(words, 1) + answers, proposal.height ?? .infinity))
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        let (words, answers): (CGFloat, CGFloat) = heights(of: subviews, width: bounds.width)
        let answerRows: CGFloat = min(answers, max(bounds.height - min(words, 1), 1))
        subviews[0].place(
            at: CGPoint(x: bounds.midX, y: bounds.minY), anchor: .top,
            proposal: ProposedViewSize(width: bounds.width, height: max(bounds.height - answerRows, 0)))
        subviews[1].place(
            at: CGPoint(x: bounds.midX, y: bounds.maxY), anchor: .bottom,
            proposal: ProposedViewSize(width: bounds.width, height: answerRows))
    }

    private func heights(of subviews: Subviews, width: CGFloat) -> (words: CGFloat, answers: CGFloat) {
        let offer = ProposedViewSize(width: width, height: nil)
        return (subviews[0].sizeThatFits(offer).height, subviews[1].sizeThatFits(offer).height)
    }
}
