import CellTerminal

/// On Linux, `UserDefaults` writes to disk only when it is asked to.
@MainActor enum DefaultsSaving {
    private static var isArranged: Bool = false

    /// Has the stores saved however the process ends, short of a crash.
    static func arrange() {
        if !exchange(&isArranged, with: true) { runBeforeEnding(saveDefaults) }
    }
}

/// Outside the enum, so that it does not belong to the main actor.
private func saveDefaults() {
    StoredSetting.saveAll()
}
