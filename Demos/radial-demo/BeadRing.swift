import CellLayouts
import DemoSupport

/// Numbered beads on a ring that grows, shrinks and turns.
struct BeadRing: View {
    private static let counts: ClosedRange<Int> = 0...36

    @State private var count: Int = 12
    @State private var degrees: Int = 0
    @State private var showsTutorial: Bool = false

    var body: some View {
        DemoWindow("Radial", status: showsTutorial ? "in iOS points" : "turned \(degrees)°") {
            if showsTutorial { TutorialRing(count: $count).iOSConventions() } else { beads }
        }
        .keyCommand("More", key: "+") { withAnimation { count = min(count + 1, Self.counts.upperBound) } }
        .keyCommand("Fewer", key: "-") { withAnimation { count = max(count - 1, Self.counts.lowerBound) } }
        .keyCommand("Turn", key: "r") { withAnimation { degrees += 30 } }
        .keyCommand("Turn back", key: "b") { withAnimation { degrees -= 30 } }
        .keyCommand("Tutorial", key: "t") { showsTutorial.toggle() }
    }

    private var beads: some View {
        RadialLayout(startAngle: .degrees(Double(degrees))) {
            ForEach(0..<count, id: \.self) { index in
                Text("\(index + 1)")
                    .frame(width: count > 24 ? 2 : 4)
                    .card(.pastel(index, of: count))
            }
        }
        .safeAreaInset(edge: .bottom) {
            Stepper("Count: \(count)", value: $count.animation(), in: Self.counts).fixedSize()
        }
    }
}
