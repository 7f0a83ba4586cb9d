import CellSwiftUI

struct PlantDetail: View {
    @Binding var plant: Plant

    var body: some View {
        VStack(spacing: 16) {
            MoistureRing(moisture: plant.moisture, pot: plant.potColor).frame(width: 144, height: 144)
            Button("Water Now") { withAnimation { plant.lastWatered = .now } }.buttonStyle(.borderedProminent)
            Form {
                TextField("Name", text: $plant.name)
                DatePicker(
                    "Last watered", selection: $plant.lastWatered, in: ...Date.now, displayedComponents: .date
                )
                Stepper(
                    "Every \(plant.daysBetweenWaterings) days", value: $plant.daysBetweenWaterings, in: 1...60
                )
                ColorPicker("Pot", selection: $plant.potColor, supportsOpacity: false)
            }
        }
        .padding(16)
        .navigationTitle(plant.name)
    }
}

struct MoistureRing: View {
    let moisture: Double
    let pot: Color

    var body: some View {
        ZStack {
            Circle().stroke(pot.opacity(0.6), lineWidth: 12)
            Circle().trim(from: 0, to: moisture).stroke(Color(.water), lineWidth: 12).rotationEffect(
                .degrees(-90))
            Text(moisture, format: .percent.precision(.fractionLength(0))).font(.title)
        }
    }
}
