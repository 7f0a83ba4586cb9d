import CellLayouts
import TestSupport

/// A random tree of views whose every length is a whole number of cells, written in the points of `scale`.
struct TwinView: View {
    let seed: Int
    let depth: Int
    let scale: PointScale
    var path = "0"

    private static let strings = [
        "a", "tick", "two words", "日本語 text", "one\ntwo", "a line that has to wrap",
    ]
    private static let alignments: [Alignment] = [
        .center, .topLeading, .bottomTrailing, .leadingFirstTextBaseline,
        Alignment(horizontal: HorizontalAlignment(Quarter.self), vertical: .center),
    ]

    /// The names of all the probes that a tree may have.
    static func paths(depth: Int, from path: String = "0") -> [String] {
        [path] + (depth == 0 ? [] : (0..<3).flatMap { paths(depth: depth - 1, from: path + "\($0)") })
    }

    var body: some View {
        var random = SeededGenerator(seed: seed)
        let (kind, value) = (
            Int.random(in: 0..<9999, using: &random), Int.random(in: 0..<9999, using: &random)
        )
        let view =
            depth == 0
            ? leaf(kind, value) : kind % 2 == 0 ? container(kind / 2, value) : modified(kind / 2, value)
        return view.probe(path)
    }

    private func x(_ columns: Int) -> CGFloat { CGFloat(columns) * scale.width }
    private func y(_ rows: Int) -> CGFloat { CGFloat(rows) * scale.height }

    private func child(_ index: Int) -> TwinView {
        TwinView(seed: seed &* 31 &+ index + 1, depth: depth - 1, scale: scale, path: path + "\(index)")
    }

    private func leaf(_ kind: Int, _ value: Int) -> AnyView {
        switch kind % 10 {
        case 0: AnyView(HStack { Spacer(minLength: x(value % 3)) })
        case 1: AnyView(VStack { Spacer(minLength: y(value % 3)) })
        case 2: AnyView(Divider())
        case 3: AnyView(Color.red)
        case 4: AnyView(Rectangle())
        case 5: AnyView(Button("OK") {})
        default: AnyView(Text(Self.strings[value % 6]))
        }
    }

    private func container(_ kind: Int, _ value: Int) -> AnyView {
        let alignment = Self.alignments[value % 5]
        let children = ForEach(0..<3) { child($0) }
        let (across, down) = value % 4 == 3 ? (nil, nil) : (x(value % 4), y(value % 4) as CGFloat?)
        let columns = [
            GridItem(.fixed(x(5)), spacing: across), GridItem(.adaptive(minimum: x(value % 9 + 1))),
        ]
        let rows = [GridItem(.fixed(y(2)), spacing: down), GridItem(.flexible(minimum: y(1), maximum: y(4)))]
        let layouts: [any Layout] = [
            HStackLayout(alignment: alignment.vertical, spacing: across),
            VStackLayout(alignment: alignment.horizontal, spacing: down), ZStackLayout(alignment: alignment),
            Staircase(drop: y(value % 3)), FlowLayout(spacing: across, lineSpacing: down),
            MasonryLayout(columns: .adaptive(minimum: x(9)), horizontalSpacing: x(2), verticalSpacing: y(1)),
            WeightedLayout(spacing: across), EqualWidthLayout(spacing: across),
            PriorityLayout(axis: .vertical, spacing: down), DiagonalLayout(),
        ]
        let chosen = layouts[value / 20 % layouts.count]
        let layout = AnyLayout(chosen)
        return switch kind % 18 {
        case 0: AnyView(HStack(alignment: alignment.vertical, spacing: across) { children })
        case 1: AnyView(VStack(alignment: alignment.horizontal, spacing: down) { children })
        case 2: AnyView(ViewThatFits { children })
        case 3: AnyView(child(0).overlay(alignment: alignment) { child(1) }.background { child(2) })
        case 4: AnyView(child(0).safeAreaInset(edge: .top, spacing: down) { child(1) })
        case 5: AnyView(child(0).safeAreaInset(edge: .trailing, spacing: across) { child(1) })
        case 6:
            AnyView(GeometryReader { child(0).frame(width: $0.size.width + x(1), height: $0.size.height) })
        case 7:
            AnyView(
                Grid(horizontalSpacing: across, verticalSpacing: down) {
                    GridRow { ForEach(0..<2) { child($0) } }
                    GridRow { child(2) }
                })
        case 8: AnyView(ScrollView { LazyVStack(spacing: down) { children } }.contentMargins(.top, down))
        case 9: AnyView(ScrollView(.horizontal) { LazyHStack(spacing: across) { children } })
        case 10: AnyView(LazyVGrid(columns: columns, spacing: down) { children })
        case 11: AnyView(LazyHGrid(rows: rows, spacing: across) { children })
        case 12: AnyView(List { children.listRowInsets(insets(value)) })
        case 13: AnyView(Staircase(drop: y(1)) { children })
        default: AnyView(layout { children })
        }
    }

    private func insets(_ value: Int) -> EdgeInsets {
        EdgeInsets(top: y(value % 2), leading: x(value % 5 - 1), bottom: y(value % 3), trailing: x(1))
    }

    private func modified(_ kind: Int, _ value: Int) -> AnyView {
        let content = child(0)
        let alignment = Self.alignments[value % 5]
        let length = value % 7
        return switch kind % 14 {
        case 0: AnyView(content.padding(insets(value)))
        case 1: AnyView(content.padding())
        case 2: AnyView(content.frame(width: x(length * 2), alignment: alignment))
        case 3: AnyView(content.frame(width: x(length * 3), height: y(length), alignment: alignment))
        case 4: AnyView(content.frame(minWidth: x(length), maxWidth: .infinity, maxHeight: y(length + 1)))
        case 5: AnyView(content.frame(idealWidth: x(length), idealHeight: y(2)).fixedSize())
        case 6: AnyView(content.border())
        case 7: AnyView(content.offset(x: x(length - 3), y: y(value % 3 - 1)))
        case 8: AnyView(content.position(x: x(length), y: y(value % 3)))
        case 9: AnyView(content.alignmentGuide(.leading) { $0[.trailing] - x(length) })
        case 10: AnyView(content.alignmentGuide(.firstTextBaseline) { $0.height + y(1) })
        case 11: AnyView(content.aspectRatio(CGSize(width: x(length + 1), height: y(1)), contentMode: .fit))
        case 12: AnyView(content.containerRelativeFrame(.horizontal) { whole, _ in whole - x(length) })
        default: AnyView(content.environment(\.layoutDirection, .rightToLeft))
        }
    }
}

private enum Quarter: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context.width / 4 }
}

/// A layout as an app writes one, which knows nothing of cells.
private struct Staircase: Layout {
    let drop: CGFloat

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let frames = frames(of: subviews, in: proposal)
        return CGSize(width: frames.last?.maxX ?? 0, height: frames.map(\.maxY).max() ?? 0)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        for (subview, frame) in zip(subviews, frames(of: subviews, in: proposal)) {
            subview.place(
                at: CGPoint(x: bounds.minX + frame.minX, y: bounds.minY + frame.minY),
                proposal: ProposedViewSize(width: nil, height: frame.height))
        }
    }

    private func frames(of subviews: Subviews, in proposal: ProposedViewSize) -> [CGRect] {
        var x: CGFloat = 0
        return subviews.indices.map { index in
            if index > 0 {
                x += subviews[index - 1].spacing.distance(to: subviews[index].spacing, along: .horizontal)
            }
            let size = subviews[index].dimensions(in: .unspecified)
            defer { x += size.width }
            return CGRect(x: x, y: drop * CGFloat(index), width: size.width, height: size.height)
        }
    }
}
