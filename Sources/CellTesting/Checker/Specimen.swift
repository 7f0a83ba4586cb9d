import CellUI

/// Some subviews to try a layout with.
@MainActor struct Specimen {
    let subviews: AnyView

    /// The subviews in words, such as "2 rigid subviews".
    let summary: String

    init(_ subviews: some View, _ summary: String) {
        (self.subviews, self.summary) = (AnyView(subviews), summary)
    }

    /// The fewest subviews come first.
    static var standard: [Specimen] {
        [Specimen(0, .rigid)] + [1, 2, 3].flatMap { count in Nature.pure.map { Specimen(count, $0) } }
            + (Nature.pure + [.mixed]).map { Specimen(7, $0) } + [Specimen(25, .rigid)]
    }

    /// Changes of size come before changes of number, on which a stale cache is likely to trap.
    static var standardChanges: [(before: Specimen, after: Specimen)] {
        [
            (Specimen(1, .rigid), Specimen(1, .rigid, scale: 2)),
            (Specimen(3, .rigid), Specimen(3, .rigid, scale: 2)),
            (Specimen(3, .wrapping), Specimen(3, .wrapping, scale: 2)),
            (Specimen(3, .rigid), Specimen(2, .rigid)),
            (Specimen(2, .rigid), Specimen(7, .rigid)),
        ]
    }

    private init(_ count: Int, _ nature: Nature, scale: Int = 1) {
        let subviews: some View = ForEach(Array(0..<count), id: \.self) {
            Sample(nature: nature == .mixed ? Nature.pure[$0 % 3] : nature, index: $0, scale: scale)
        }
        let kind: String = (scale > 1 ? "larger " : "") + nature.rawValue
        self.init(subviews, count == 0 ? "no subviews" : "\(count) \(kind) subview\(count == 1 ? "" : "s")")
    }
}

private enum Nature: String {
    case rigid, wrapping, greedy, mixed

    static let pure: [Nature] = [.rigid, .wrapping, .greedy]
}

/// One subview. Its neighbours differ from it in size.
private struct Sample: View {
    let nature: Nature
    let index: Int
    let scale: Int
    @Environment(\.pointScale) private var cell: PointScale

    var body: some View {
        switch nature {
        case .rigid:
            Color.gray.frame(
                width: CGFloat((3 + index * 5 % 9) * scale) * cell.width,
                height: CGFloat((1 + index % 3) * scale) * cell.height)
        case .wrapping:
            Text(repeatElement("some words", count: (1 + index % 3) * scale).joined(separator: " "))
        case .greedy, .mixed:
            Color.gray
        }
    }
}
