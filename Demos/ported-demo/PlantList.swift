import CellSwiftUI

struct PlantList: View {
    @EnvironmentObject private var greenhouse: Greenhouse
    @AppStorage("showsOnlyThirsty") private var showsOnlyThirsty: Bool = false
    @State private var selection: Plant.ID?
    @State private var query: String = ""
    @State private var isAdding: Bool = false

    private var shownPlants: [Plant] {
        greenhouse.plants.filter {
            ($0.isThirsty || !showsOnlyThirsty)
                && (query.isEmpty || $0.name.localizedCaseInsensitiveContains(query))
        }
    }

    var body: some View {
        NavigationSplitView {
            List(selection: $selection) {
                ForEach(shownPlants, content: row)
                    .onDelete { offsets in greenhouse.remove(offsets.map { shownPlants[$0] }) }
            }
            .overlay { if shownPlants.isEmpty { ContentUnavailableView.search(text: query) } }
            .searchable(text: $query, prompt: "Search plants")
            .navigationTitle("Greenhouse")
            .navigationSplitViewColumnWidth(260)
            .toolbar {
                ToolbarItemGroup(placement: .bottomBar) {
                    Toggle("Thirsty only", isOn: $showsOnlyThirsty)
                    Spacer()
                    Button("Add") { isAdding = true }
                }
            }
        } detail: {
            if let index = greenhouse.plants.firstIndex(where: { $0.id == selection }) {
                PlantDetail(plant: $greenhouse.plants[index])
            } else {
                ContentUnavailableView(
                    "No Plant", systemImage: "leaf", description: Text("Choose one from the list."))
            }
        }
        .sheet(isPresented: $isAdding) { NewPlant() }
    }

    private func row(for plant: Plant) -> some View {
        HStack(spacing: 8) {
            Image(systemName: "circle.fill").foregroundStyle(plant.isThirsty ? .clay : .leaf)
            Text(plant.name)
        }
        .badge(plant.isThirsty ? "dry" : "\(plant.daysLeft) d")
        .swipeActions(edge: .leading) { Button("Water") { greenhouse.water(plant) } }
    }
}

struct NewPlant: View {
    @EnvironmentObject private var greenhouse: Greenhouse
    @Environment(\.dismiss) private var dismiss: DismissAction
    @State private var name: String = ""

    var body: some View {
        VStack(spacing: 16) {
            Text("New Plant").font(.title2)
            TextField("Name", text: $name).onSubmit(save)
            HStack(spacing: 16) {
                Button("Cancel", role: .cancel) { dismiss() }
                Button("Save", action: save).buttonStyle(.borderedProminent).disabled(name.isEmpty)
            }
        }
        .frame(width: 280)
    }

    private func save() {
        guard !name.isEmpty else { return }
        greenhouse.plants.append(Plant(name: name))
        dismiss()
    }
}
