internal import CCurses
import Foundation

/// What the user's kind of terminal can do, and the bytes for all that is not drawing cells.
struct TerminalProfile {
    /// Whether the terminal speaks ECMA-48. One that does passes over the private modes that it lacks.
    let isANSI: Bool
    /// Whether it deletes and inserts lines as ECMA-48 says.
    let movesLines: Bool
    let colorDepth: ColorDepth
    /// Whether ncurses leaves `ColorMarks`, as it does with the derived description.
    let marksColors: Bool
    /// Takes over the screen.
    let entrySequence: String
    /// Undoes the entry sequence and every mode that may have been set since, also in the middle of a frame.
    let exitSequence: String
    let home: String
    let showCursor: String
    let hideCursor: String

    private static let commonName: String = "xterm-256color"
    private static let derivedName: String = "cellui"

    /// Looks the terminal up and starts ncurses for it.
    init(startingCursesFor environment: Variables) throws(TerminalFailure) {
        let requested: String = environment["TERM"]
        let candidates: [String] = [requested, TerminalProfile.commonName]
        guard let name = candidates.first(where: { cellui_terminfo_load($0) }) else {
            throw .noDescription(name: requested)
        }
        func capability(_ name: String) -> String { String(cString: cellui_terminfo_string(name)) }
        guard !capability("cup").isEmpty else { throw .noCursorAddressing(name: name) }

        isANSI = capability("cup").hasPrefix("\u{1B}[")
        movesLines = capability("dl").hasSuffix("M") && capability("il").hasSuffix("L") && isANSI
        home = capability("home")
        // terminfo's string for a normal cursor would also stop it blinking.
        showCursor = isANSI ? "\u{1B}[?25h" : capability("cnorm")
        hideCursor = isANSI ? "\u{1B}[?25l" : capability("civis")
        let otherScreen: String = capability("smcup")
        entrySequence = otherScreen + (isANSI ? ModeSequence.begin : "") + hideCursor
        exitSequence =
            (isANSI ? ModeSequence.end : "") + showCursor
            + capability(otherScreen.isEmpty ? "clear" : "rmcup")

        let colorCount: Int = Int(cellui_terminfo_number("colors"))
        let depth: ColorDepth = ColorDepth(colorCount: colorCount, environment: environment)
        let derived: UnsafeMutablePointer<CChar>? =
            isANSI && colorCount >= 8 ? cellui_terminfo_derive(TerminalProfile.derivedName) : nil
        defer { free(derived) }
        if derived != nil, cellui_screen_open(TerminalProfile.derivedName, derived) {
            (colorDepth, marksColors) = (depth, true)
        } else if cellui_screen_open(name, nil) {
            // A stock description with direct colour has only eight of the palette's.
            (colorDepth, marksColors) = (min(depth, colorCount == 256 ? .palette : .eight), false)
        } else {
            throw .noDescription(name: name)
        }
    }
}
