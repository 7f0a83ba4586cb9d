import CellLayouts
import DemoSupport

/// One set of cards under a changing `AnyLayout`. The cards keep their identity, so each glides to its new place.
struct Gallery: View {
    private let exhibits: [Exhibit] = Exhibit.all
    @State private var index: Int = 0

    var body: some View {
        let exhibit: Exhibit = exhibits[index]
        DemoWindow(
            exhibit.name, status: "\(index + 1)/\(exhibits.count) \(exhibit.summary)"
        ) {
            GeometryReader { room in
                exhibit.layout {
                    ForEach(Planet.all) { planet in
                        Card(planet: planet.scaled(toSuit: room.size), exhibit: exhibit)
                            .layoutWeight(planet.weight)
                            .layoutPriority(planet.weight)
                            .treeNode(planet.id, parent: planet.id == 0 ? nil : (planet.id - 1) / 3)
                    }
                }
                .frame(width: room.size.width, height: room.size.height)
            }
        }
        .keyCommand("", key: .space) { step(by: 1) }
        .keyCommand("Next", key: .rightArrow) { step(by: 1) }
        .keyCommand("Previous", key: .leftArrow) { step(by: -1) }
    }

    private func step(by offset: Int) {
        withAnimation(.easeInOut(duration: 0.6)) {
            index = (index + offset + exhibits.count) % exhibits.count
        }
    }
}

/// A planet's name on its colour. It has the planet's size, except on the axes where it stretches.
private struct Card: View {
    let planet: Planet
    let exhibit: Exhibit

    var body: some View {
        let height: CGFloat = min(planet.height, exhibit.tallest)
        Color.clear
            .frame(
                idealWidth: planet.width,
                maxWidth: exhibit.stretches.contains(.horizontal) ? .infinity : planet.width,
                idealHeight: height,
                maxHeight: exhibit.stretches.contains(.vertical) ? .infinity : height
            )
            .overlay {
                // Where cards touch, an outline tells them apart with no colour.
                ViewThatFits {
                    if exhibit.stretches == [.horizontal, .vertical] { name.border(style: .rounded) }
                    name
                }
            }
            .card(.pastel(planet.id, of: Planet.all.count))
    }

    private var name: some View {
        Text(planet.name).bold().lineLimit(1).frame(maxWidth: .infinity, maxHeight: .infinity)
    }
}
