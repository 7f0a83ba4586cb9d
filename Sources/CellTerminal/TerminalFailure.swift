import Foundation

/// Why the terminal cannot be used, in one line for the user.
package enum TerminalFailure: LocalizedError, CustomStringConvertible {
    case noTerminal
    case noCursorAddressing(name: String)
    case noDescription(name: String)
    case notANSI(name: String)
    case alreadyInUse
    case cannotRun(String, errorNumber: Int32)

    package var description: String {
        switch self {
        case .noTerminal:
            "this program needs a terminal, and has none"
        case .noCursorAddressing(let name):
            "this terminal (TERM=\(name)) cannot move its cursor; set TERM to its real type, such as xterm"
        case .noDescription(let name):
            "ncurses has no description of this terminal (TERM=\(name)); install ncurses-base"
        case .notANSI(let name):
            "this terminal (TERM=\(name)) has no ANSI escape sequences; set TERM to its real type, such as xterm"
        case .alreadyInUse:
            "an app is already running on this terminal"
        case .cannotRun(let program, let errorNumber):
            "cannot run \(program): \(String(cString: strerror(errorNumber)))"
        }
    }

    package var errorDescription: String? { description }
}
