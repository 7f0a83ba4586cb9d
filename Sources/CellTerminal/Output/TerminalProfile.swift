internal import CCurses
import CellGrid

/// What the user's kind of terminal can do, by terminfo and, where that is silent, by its name.
struct TerminalProfile {
    private static let commonName: String = "xterm-256color"

    /// The name of the description that is loaded.
    let name: String
    /// Whether the terminal speaks ECMA-48. One that does passes over the private modes that it lacks.
    let isANSI: Bool
    let colorCount: Int
    let colorDepth: ColorDepth
    let attributes: CellAttributes
    /// Those that it cannot show on a coloured cell.
    let attributesLostInColor: CellAttributes

    /// Whether it deletes and inserts lines.
    let movesLines: Bool
    let hasMargins: Bool
    let erasesCharacters: Bool
    /// Whether erased cells get the current background colour.
    let erasesInColor: Bool
    let addressesColumns: Bool
    /// Whether the cursor stays put after a character in the last column, until another one follows.
    let defersWrapping: Bool

    /// Whether it passes over an operating system command that it does not know, where others would print it.
    let takesCommands: Bool
    let hasLinks: Bool
    let hasStyledUnderlines: Bool
    /// Whether it may send Alt-Left as Esc and then Left.
    let prefixesAltKeys: Bool
    /// Whether it is GNU screen, or tmux under that name.
    let mayBeScreen: Bool
    /// Whether narrowing its window pushes the top rows into history while blank ones remain at the bottom.
    let reflowsIntoHistory: Bool
    /// Whether its cursor stays behind when rewrapped rows below it make the window scroll.
    let dropsCursorInReflow: Bool

    let home: String
    let clear: String
    let showCursor: String
    let hideCursor: String

    private let alternateScreen: (on: String, off: String)
    private let inputModes: (on: String, off: String)

    init(for environment: Variables) throws(TerminalFailure) {
        let requested: String = environment["TERM"]
        let candidates: [String] = [requested, TerminalProfile.commonName]
        guard let name = candidates.first(where: { cellui_terminfo_load($0) })
        else { throw .noDescription(name: requested) }
        func string(_ name: String) -> String { String(cString: cellui_terminfo_string(name)) }
        func isNamed(_ prefixes: String...) -> Bool { prefixes.contains { requested.hasPrefix($0) } }
        guard !string("cup").isEmpty else { throw .noCursorAddressing(name: name) }

        self.name = name
        isANSI = string("cup").hasPrefix("\u{1B}[")
        colorCount = Int(cellui_terminfo_number("colors"))
        colorDepth = ColorDepth(colorCount: colorCount, environment: environment)
        // Old descriptions of xterm lack italics. GNU screen would show them in reverse video.
        let hasItalics: Bool = !string("sitm").isEmpty || name.hasPrefix("xterm")
        attributes =
            colorCount >= 8
            ? CellAttributes(rawValue: 0x3F).subtracting(hasItalics ? [] : .italic)
            : [.bold, .underline, .reverse]
        attributesLostInColor = CellAttributes(terminfoBits: max(cellui_terminfo_number("ncv"), 0))

        movesLines = string("dl").hasSuffix("M") && string("il").hasSuffix("L") && isANSI
        hasMargins = string("csr").hasSuffix("r") && isANSI
        erasesCharacters = string("ech").hasSuffix("X")
        erasesInColor = cellui_terminfo_flag("bce")
        addressesColumns = string("hpa").hasSuffix("G")
        defersWrapping = cellui_terminfo_flag("xenl")

        let program: String = environment["TERM_PROGRAM"]
        let isTmux: Bool = isNamed("tmux") || isNamed("screen") && !environment["TMUX"].isEmpty
        // Another terminal that was started from a VTE one inherits its variable.
        let isVTE: Bool =
            !environment["VTE_VERSION"].isEmpty && ["xterm", "xterm-256color"].contains(requested)
        mayBeScreen = isNamed("screen")
        takesCommands = isANSI && colorCount >= 8 && !isNamed("linux", "ansi", "cons")
        hasLinks = takesCommands && (isTmux || !mayBeScreen)
        hasStyledUnderlines =
            !string("Smulx").isEmpty || isVTE || isNamed("xterm-kitty", "xterm-ghostty", "alacritty", "foot")
            || isNamed("xterm") && ["iTerm.app", "WezTerm", "vscode"].contains(program)
        prefixesAltKeys = !isNamed("tmux", "xterm-kitty")
        reflowsIntoHistory = isNamed("tmux", "screen") || isVTE
        dropsCursorInReflow = isNamed("xterm-kitty")

        (home, clear) = (string("home"), string("clear"))
        // terminfo's string for a normal cursor would also stop it blinking.
        showCursor = isANSI ? "\u{1B}[?25h" : string("cnorm")
        hideCursor = isANSI ? "\u{1B}[?25l" : string("civis")
        // GNU screen is described as having an alternate screen, which by default it has not.
        let mayStayBehind: Bool = string("smcup").isEmpty || mayBeScreen
        alternateScreen = (string("smcup"), (mayStayBehind ? clear : "") + string("rmcup"))

        let isXtermAroundScreen: Bool = !environment["STY"].isEmpty && !environment["XTERM_VERSION"].isEmpty
        func forXterm(_ sequence: String) -> String {
            if isNamed("xterm"), program.isEmpty { return sequence }
            return isXtermAroundScreen ? ModeSequence.passingThroughScreen(sequence) : ""
        }
        // Without `smkx`, st sends sequences for Delete that mean other things.
        inputModes = (
            string("smkx") + ModeSequence.keysOn + ModeSequence.noticesOn
                + forXterm(ModeSequence.altAsEscapeOn),
            ModeSequence.keysOff + ModeSequence.noticesOff + ModeSequence.mouseOff
                + forXterm(ModeSequence.altAsEscapeOff) + string("rmkx")
        )
    }

    /// Takes over the screen, or only the keys.
    func entrySequence(isInline: Bool) -> String {
        (isInline ? "" : alternateScreen.on) + (isANSI ? basics(isInline: isInline) + inputModes.on : "")
            + hideCursor
    }

    /// Undoes the entry sequence and every mode that may have been set since, also in the middle of a frame.
    func exitSequence(isInline: Bool) -> String {
        let modes: String = inputModes.off + basics(isInline: isInline) + ModeSequence.endFrame
        return (isANSI ? modes : "") + showCursor + (isInline ? "" : alternateScreen.off)
    }

    /// What the encoders take for granted.
    private func basics(isInline: Bool) -> String {
        ModeSequence.plainStyle + (isInline ? "" : ModeSequence.noMargins) + ModeSequence.wrapOn
    }
}

extension CellAttributes {
    /// From the bits of `ncv`, which terminfo(5) lists.
    fileprivate init(terminfoBits bits: Int32) {
        let meanings: [(bit: Int32, attribute: CellAttributes)] = [
            (2, .underline), (4, .reverse), (16, .dim), (32, .bold), (32768, .italic),
        ]
        self = meanings.reduce([]) { bits & $1.bit != 0 ? $0.union($1.attribute) : $0 }
    }
}
