import CellUI

extension Entry {
    /// The name with the mark that `ls -F` would give it.
    var label: String { name + (kind == .folder ? "/" : kind == .symbolicLink ? "@" : "") }

    /// What the user should know before trusting the size.
    var caveat: String? {
        if let problem { return "not read: \(problem)" }
        if usage.problems > 0 { return "\(usage.problems.grouped) unreadable inside" }
        return kind == .duplicate
            ? "hard link, counted elsewhere" : kind == .symbolicLink ? "link, not followed" : nil
    }

    var isIncomplete: Bool { problem != nil || usage.problems > 0 }

    /// Dark enough for white text. It follows the entry, not its rank, so it holds still during a scan.
    var color: Color {
        let palette: [UInt8] = [25, 29, 130, 90, 30, 125, 64, 61, 94, 24, 131]
        return Color(paletteIndex: palette[id % palette.count])
    }
}

extension Int {
    var grouped: String { formatted(.number.locale(Locale(identifier: "en_US"))) }

    /// This many bytes, in binary units.
    var asSize: String {
        var amount = Double(self)
        var units: ArraySlice<String> = ["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"]
        while amount >= 999.95 {
            amount /= 1024
            units.removeFirst()
        }
        return String(format: units.startIndex == 0 ? "%.0f " : "%.1f ", amount) + units[units.startIndex]
    }
}
