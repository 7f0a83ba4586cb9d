import CellSwiftUI

/// Keeps track of when house plants were watered. It is written for iOS, in iOS's points, and only its import differs.
@main struct GreenhouseApp: App {
    @StateObject private var greenhouse: Greenhouse = Greenhouse()

    var body: some Scene {
        WindowGroup {
            PlantList().environmentObject(greenhouse)
        }
    }
}
