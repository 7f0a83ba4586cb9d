/// The labels of a tab view over a line, which is heavy under the selected one.
struct TabStrip: View {
    let labels: [AnyView]
    let selected: Int
    let select: (Int) -> Void
    @Environment(\.layoutDirection) private var direction: LayoutDirection

    var body: some View {
        Control(role: .group, acceptsFocus: labels.count > 1, onlyNavigates: true, onKey: handle) { state in
            StripLayout(selected: selected) {
                arrow("‹", "›", step: -1)
                ForEach(labels.indices, id: \.self) { tab($0, isFocused: state.contains(.focused)) }
                arrow("›", "‹", step: 1)
            }
            .background(alignment: .bottom) { Divider() }
            .clipped()
        }
        .accessibilityLabel("Tabs")
    }

    private func tab(_ index: Int, isFocused: Bool) -> some View {
        HStack { labels[index] }
            .lineLimit(1)
            .bold(index == selected)
            .padding(.horizontal)
            .controlLook(.focused.when(isFocused && index == selected))
            .padding(.bottom)
            .overlay(alignment: .bottom) {
                if index == selected {
                    GeometryReader {
                        Text(
                            String(repeating: "━", count: min($0.scale.cells($0.size).width.wholeCells, 2000))
                        )
                    }
                    .frame(rows: 1, alignment: .center).foregroundStyle(.tint)
                }
            }
            .onPress { select(index) }
            .semantics {
                ($0.role, $0.isSelected) = (.tab, index == selected)
                $0.setDefaultAction { select(index) }
            }
    }

    private func arrow(_ usual: String, _ mirrored: String, step: Int) -> some View {
        Text(direction == .leftToRight ? usual : mirrored).foregroundStyle(.tint).onPress {
            select(selected + step)
        }
    }

    private func handle(_ press: KeyPress) -> Bool {
        guard let step = press.stepAcross(in: direction), labels.indices.contains(selected + step) else {
            return false
        }
        select(selected + step)
        return true
    }
}

/// Takes an arrow, the tabs and another arrow. Shows the run of tabs around the selected one that fits, and an
/// arrow on each side where there are more.
private struct StripLayout: Layout {
    let selected: Int

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let sizes: [CGSize] = subviews.dropFirst().dropLast().map { $0.sizeThatFits(.unspecified).zeroIfNaN }
        return CGSize(
            width: proposal.width ?? sizes.map(\.width).reduce(0, +), height: sizes.map(\.height).max() ?? 0)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        for subview in subviews { subview.hide() }
        let widths: [CGFloat] = subviews.dropFirst().dropLast().map {
            $0.sizeThatFits(.unspecified).zeroIfNaN.width
        }
        guard widths.indices.contains(selected) else { return }
        let shown: Range<Int> = run(of: widths, fitting: bounds.width)
        var (x, end): (CGFloat, CGFloat) = (bounds.minX, bounds.maxX)
        if shown.lowerBound > 0 {
            subviews[0].place(at: bounds.origin, proposal: .unspecified)
            x += 1
        }
        if shown.upperBound < widths.count {
            end -= 1
            subviews[subviews.count - 1].place(at: CGPoint(x: end, y: bounds.minY), proposal: .unspecified)
        }
        for index in shown {
            subviews[index + 1].place(
                at: CGPoint(x: x, y: bounds.minY),
                proposal: ProposedViewSize(width: max(end - x, 0), height: nil))
            x += widths[index]
        }
    }

    private func run(of widths: [CGFloat], fitting room: CGFloat) -> Range<Int> {
        func fits(_ run: Range<Int>) -> Bool {
            let arrows: CGFloat = (run.lowerBound > 0 ? 1 : 0) + (run.upperBound < widths.count ? 1 : 0)
            return widths[run].reduce(arrows, +) <= room + .tolerance
        }
        let start: Int = (0..<selected).first { fits($0..<selected + 1) } ?? selected
        let end: Int = (selected + 1...widths.count).last { fits(start..<$0) } ?? selected + 1
        return start..<end
    }
}
