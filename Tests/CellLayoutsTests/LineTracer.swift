import CellLayouts
import TestSupport

/// Reads the lines between boxes off a screen, as a person would, knowing nothing of the layout.
@MainActor struct LineTracer {
    enum Heading: CaseIterable {
        case up, right, down, left

        var opposite: Heading { [.up: .down, .down: .up, .left: .right, .right: .left][self]! }

        /// The characters with an arm that way.
        var characters: String {
            [.up: "│╰╯├┤┴┼", .right: "─╰╭├┬┴┼", .down: "│╭╮├┤┬┼", .left: "─╮╯┤┬┴┼"][self]!
        }

        var arrow: Character { [.up: "▲", .right: "▶", .down: "▼", .left: "◀"][self]! }
    }

    struct Link: Hashable {
        let source: Int
        let target: Int
    }

    private struct Step: Hashable {
        var x: Int
        var y: Int
        let heading: Heading

        func next(_ heading: Heading) -> Step {
            Step(
                x: x + (heading == .right ? 1 : heading == .left ? -1 : 0),
                y: y + (heading == .down ? 1 : heading == .up ? -1 : 0), heading: heading)
        }
    }

    let boxes: [CGRect]
    private let rows: [[Character]]

    /// The boxes are the views probed as "0", "1" and so on.
    init(_ screen: TestScreen, count: Int) {
        boxes = (0..<count).compactMap { screen.frame(of: "\($0)") }
        rows = screen.lines.map(Array.init)
    }

    /// Whether every box is full of `#`, with no line through it, and none overlaps another.
    var boxesAreIntact: Bool {
        let area = boxes.reduce(0) { $0 + Int($1.width * $1.height) }
        return rows.joined().count { $0 == "#" } == area
    }

    /// Where the lines that leave each box lead, if they are never followed in the direction `barred`.
    func links(barred: Heading? = nil) -> Set<Link> {
        var links: Set<Link> = []
        for (source, box) in boxes.enumerated() {
            var waiting = exits(of: box).filter { $0.heading != barred }
            var seen = Set(waiting)
            while let step = waiting.popLast() {
                let character = character(at: step)
                var headings = Heading.allCases.filter { $0.characters.contains(character) }
                if character == step.heading.arrow || character == "│" || character == "─" {
                    headings = [step.heading]
                }
                for heading in headings where heading != step.heading.opposite && heading != barred {
                    let next = step.next(heading)
                    let point = CGPoint(x: Double(next.x) + 0.5, y: Double(next.y) + 0.5)
                    if let target = boxes.firstIndex(where: { $0.contains(point) }) {
                        if !hasArrows || character == heading.arrow {
                            links.insert(Link(source: source, target: target))
                        }
                    } else if seen.insert(next).inserted {
                        waiting.append(next)
                    }
                }
            }
        }
        return links
    }

    var hasArrows = true

    private func exits(of box: CGRect) -> [Step] {
        let cells = (Int(box.minY)..<Int(box.maxY)).flatMap { y in
            (Int(box.minX)..<Int(box.maxX)).map { Step(x: $0, y: y, heading: .up) }
        }
        return cells.flatMap { Heading.allCases.map($0.next) }.filter {
            $0.heading.opposite.characters.contains(character(at: $0))
        }
    }

    private func character(at step: Step) -> Character {
        rows.indices.contains(step.y) && rows[step.y].indices.contains(step.x) ? rows[step.y][step.x] : " "
    }
}

/// A solid box for a `LineTracer` to find.
struct Block: View {
    let number: Int
    let size: (width: Int, height: Int)

    var body: some View {
        Text(
            Array(repeating: String(repeating: "#", count: size.width), count: size.height).joined(
                separator: "\n")
        )
        .probe("\(number)")
    }
}

extension TestScreen {
    /// A screen that is just large enough for `content`.
    convenience init(fitting content: some View) {
        let rendering = Rendering { content }
        self.init(width: rendering.width, height: rendering.height) { content }
    }
}
