import CellTerminal
internal import CoreFoundation

/// Runs a view on the terminal from your own `main`, for a tool that parses its arguments first or prints a
/// result afterwards.
///
///     let status = try Application.run { FilePicker(model: model) }
///     print(model.chosenPath)
///     exit(status)
@MainActor public enum Application {
    /// Shows `content` until it quits, and returns the exit status once the terminal is restored.
    ///
    /// Tasks, timers and the main queue all run meanwhile. Ctrl-C, unless a handler takes it, restores the
    /// terminal and then ends the process by SIGINT.
    ///
    /// - Throws: An error that explains itself in one line, if there is no terminal that can be drawn on.
    @discardableResult
    public static func run(@ViewBuilder content: () -> some View) throws -> Int32 {
        try run(.fullScreen, content: content)
    }

    /// Shows `content` in the whole window or inline, until it quits. A program may do so any number of times.
    ///
    /// Inline, it also runs where nothing is ``isInteractive``.
    @discardableResult
    public static func run(_ mode: ScreenMode, @ViewBuilder content: () -> some View) throws -> Int32 {
        guard canRunMainLoop else { throw MainQueueBlocked() }
        return try runMainLoop(showing: content(), mode: mode)
    }

    /// Shows `content` from asynchronous code until it quits, and returns the exit status once the terminal is
    /// restored.
    ///
    /// On Linux, Swift gives up the main run loop when an asynchronous `main` first suspends. If that has
    /// happened before this call, tasks and the main queue run, but a `Timer` never fires.
    ///
    /// - Throws: An error that explains itself in one line, if there is no terminal that can be drawn on.
    @discardableResult
    public static func run(@ViewBuilder content: () -> some View) async throws -> Int32 {
        try await run(.fullScreen, content: content)
    }

    /// Shows `content` in the whole window or inline, from asynchronous code, until it quits.
    @discardableResult
    public static func run(_ mode: ScreenMode, @ViewBuilder content: () -> some View) async throws -> Int32 {
        if canRunMainLoop { return try runMainLoop(showing: content(), mode: mode) }
        let session: Session = try Session(showing: content(), mode: mode, hasRunLoop: false)
        return await withCheckedContinuation { continuation in
            session.start { continuation.resume(returning: $0) }
        }
    }

    /// Whether an inline app can be seen and typed at. It cannot if standard error is no terminal, `TERM` is "dumb"
    /// or `CI` is set.
    public nonisolated static var isInteractive: Bool {
        StandardStream.isErrorOnTerminal && Variables.process["TERM"] != "dumb"
            && !Variables.process.isOn("CI")
    }

    /// The main queue is not reentrant, so a run loop started from one of its jobs would never serve it.
    private static var canRunMainLoop: Bool { Thread.isMainThread && RunLoop.main.currentMode == nil }

    private static func runMainLoop(showing content: some View, mode: ScreenMode) throws -> Int32 {
        var status: Int32?
        try Session(showing: content, mode: mode, hasRunLoop: true).start {
            status = $0
            CFRunLoopStop(CFRunLoopGetMain())
        }
        while true {
            if let status { return status }
            // `RunLoop.run` would leave the loop and enter it again for every event.
            CFRunLoopRun()
        }
    }
}

private struct MainQueueBlocked: LocalizedError, CustomStringConvertible {
    let description: String =
        "a synchronous run would block the main queue here; call `try await Application.run` instead"

    var errorDescription: String? { description }
}

func printToStandardError(_ line: String) {
    try? FileHandle.standardError.write(contentsOf: Data((line + "\n").utf8))
}
