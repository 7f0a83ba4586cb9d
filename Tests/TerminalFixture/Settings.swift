import CellUI

/// Counts in a property and straight in `UserDefaults`, and writes each phase to the file "phases".
struct Settings: View {
    @AppStorage("property") private var property = 0
    @State private var phases = ""
    @Environment(\.scenePhase) private var phase
    @Environment(\.quit) private var quit

    var body: some View {
        Text("stored \(property),\(UserDefaults.standard.integer(forKey: "direct"))")
            .keyCommand("Add", key: "+") {
                property += 1
                UserDefaults.standard.set(property, forKey: "direct")
            }
            .keyCommand("Quit", key: "q") { quit() }
            .keyCommand("Exit", key: "x") { exit(0) }
            .onChange(of: phase) {
                phases += "\(phase) "
                let home = ProcessInfo.processInfo.environment["HOME", default: "."]
                try? phases.write(toFile: home + "/phases", atomically: true, encoding: .utf8)
            }
    }
}
