import Foundation

// The program with which TerminalTests tries the terminal alone. Its first argument picks what it does.
switch CommandLine.arguments.dropFirst().first {
case "events":
    try BareTerminal().showEvents()
case "pastes":
    try BareTerminal().showPastes()
case "gradient":
    try BareTerminal().showGradient()
case "random":
    try BareTerminal().showRandomFrames(seed: UInt64(CommandLine.arguments[2]) ?? 0)
case "probe":
    try Probe().run()
default:
    print("usage: bare-fixture MODE")
    exit(2)
}
