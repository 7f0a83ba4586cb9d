import CellUI

struct ActionsApp: App {
    @State private var presses = 0
    @Environment(\.quit) private var quit

    var body: some Scene {
        WindowGroup {
            Actions(title: "app state \(presses)")
                .onKeyPress { press in
                    switch press.characters {
                    case "+": presses += 1
                    case "Q": quit(status: 5)
                    default: return .ignored
                    }
                    return .handled
                }
        }
    }
}

/// A border around the whole window, and a key for each thing that an app can do to its terminal.
struct Actions: View {
    var title = "first"

    @State private var notes: [String] = []
    @State private var isMouseOff = false
    @Environment(\.quit) private var quit
    @Environment(\.ringBell) private var ringBell
    @Environment(\.lendTerminal) private var lendTerminal
    @Environment(\.copyToClipboard) private var copyToClipboard

    var body: some View {
        VStack {
            Text("ready")
            Text(title)
            Text(notes.joined(separator: " "))
        }
        .frame(maxWidth: .infinity, maxHeight: .infinity)
        .border()
        .mouseDisabled(isMouseOff)
        .onKeyPress { press in
            guard press.modifiers.isSubset(of: .shift), let action = actions[press.characters] else {
                return .ignored
            }
            do { try action() } catch { notes.append("\(error)") }
            return .handled
        }
    }

    private var actions: [String: () throws -> Void] {
        [
            "q": { quit() },
            "w": { quit(status: 3) },
            "x": { exit(7) },
            "X": { Thread.detachNewThread { exit(7) } },
            "t": { fatalError("the last words") },
            "T": { Task.detached { fatalError("the last words") } },
            "i": { notes[9] = "" },
            "a": { abort() },
            "o": { notes.append("\(descend(from: 0))") },
            "h": hang,
            "f": forkAndExit,
            "n": { notes.append("note\(notes.count)") },
            "p": { printLines(2) },
            "P": { printLines(200_000) },
            "s": scheduleWork,
            "m": { isMouseOff.toggle() },
            "c": { copyToClipboard("copied ✓\u{7}") },
            "C": { copyToClipboard(String(repeating: "x", count: 600)) },
            "b": { ringBell() },
            "k": startLateChild,
            "l": { try lendTerminal(to: promptInOwnProcessGroup) },
            "L": { notes.append(lendTerminal(to: askForLine) ?? "nothing") },
            "e": { notes.append("edited \(try lendTerminal.edit(URL(filePath: "a file; $x")))") },
            "r": { try lendTerminal.run("no-such-program") },
        ]
    }

    private func descend(from depth: Int) -> Int { depth < 0 ? 0 : descend(from: depth + 1) + 1 }

    /// Blocks the main thread until there is a file named "go".
    private func hang() {
        _ = FileManager.default.createFile(atPath: "hanging", contents: Data())
        while !FileManager.default.fileExists(atPath: "go") { usleep(10_000) }
    }

    private func forkAndExit() {
        // Swift hides `fork`, but a C library may call it.
        let fork = unsafeBitCast(dlsym(dlopen(nil, RTLD_NOW), "fork"), to: (@convention(c) () -> pid_t).self)
        let child = fork()
        if child == 0 { exit(0) }
        waitpid(child, nil, 0)
        notes.append("forked")
    }

    /// The child prints once there is a file named "go", and then makes one named "finished".
    private func startLateChild() throws {
        let script =
            "until [ -e go ] || [ ! -d \"$PWD\" ]; do sleep 0.02; done; echo the child speaks; : > finished"
        _ = try Process.run(URL(filePath: "/bin/sh"), arguments: ["-c", script])
    }

    private func printLines(_ count: Int) {
        for number in 1...count { print("printed \(number)") }
        FileHandle.standardError.write(Data("complained\n".utf8))
        notes.append("spoke")
    }

    private func scheduleWork() {
        Task {
            try await Task.sleep(for: .milliseconds(1))
            notes.append("task")
        }
        DispatchQueue.main.async { notes.append("queue") }
        _ = Timer.scheduledTimer(withTimeInterval: 0.001, repeats: false) { _ in
            MainActor.assumeIsolated { notes.append("timer") }
        }
    }

    private func askForLine() -> String? {
        print("Say something")
        return readLine()
    }

    private func promptInOwnProcessGroup() throws {
        let script = #"stty -echo; printf 'Password: '; read word; echo "heard $word""#
        try Process.run(URL(filePath: "/bin/sh"), arguments: ["-c", script]).waitUntilExit()
        notes.append("returned")
    }
}
