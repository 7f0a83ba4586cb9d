import Foundation

struct Plant: Identifiable {
    let id: UUID = UUID()
    var name: String
    var daysBetweenWaterings: Int = 7
    var lastWatered: Date = .now
    var potColor: Color = .clay

    var daysLeft: Int {
        daysBetweenWaterings - (Calendar.current.dateComponents([.day], from: lastWatered, to: .now).day ?? 0)
    }

    var isThirsty: Bool { daysLeft <= 0 }

    /// From 0, which is dry, to 1.
    var moisture: Double { max(Double(daysLeft) / Double(daysBetweenWaterings), 0) }
}

final class Greenhouse: ObservableObject {
    @Published var plants: [Plant] = [
        Plant(name: "Monstera", lastWatered: .now - 2 * 86_400),
        Plant(name: "Basil", daysBetweenWaterings: 2, lastWatered: .now - 3 * 86_400),
        Plant(name: "Snake Plant", daysBetweenWaterings: 21, lastWatered: .now - 12 * 86_400),
        Plant(name: "Maidenhair Fern", daysBetweenWaterings: 3, lastWatered: .now - 4 * 86_400),
        Plant(name: "Jade", daysBetweenWaterings: 14),
    ]

    func water(_ plant: Plant) {
        guard let index = plants.firstIndex(where: { $0.id == plant.id }) else { return }
        plants[index].lastWatered = .now
    }

    func remove(_ unwanted: [Plant]) {
        plants.removeAll { plant in unwanted.contains { $0.id == plant.id } }
    }
}
