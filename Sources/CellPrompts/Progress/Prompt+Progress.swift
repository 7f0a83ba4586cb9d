import CellUI

extension Prompt {
    /// Shows a spinner while `work` runs, and returns its result or throws its error.
    ///
    /// What the work prints appears above the spinner. With no terminal, a line on standard error says every five
    /// seconds that the work goes on.
    @discardableResult
    public static func spinner<Value: Sendable>(
        _ title: String, work: @escaping @Sendable () async throws -> Value
    )
        throws -> Value
    {
        try progress(title) { _ in try await work() }
    }

    /// Shows a spinner while `work` runs, from asynchronous code.
    @discardableResult
    public static func spinner<Value: Sendable>(
        _ title: String, work: @escaping @Sendable () async throws -> Value
    )
        async throws -> Value
    {
        try await progress(title) { _ in try await work() }
    }

    /// Shows a bar for each job that `work` adds to the group, and returns its result or throws its error.
    ///
    ///     try await Prompt.progress("Downloading") { group in
    ///         let job = group.add(file.name, total: file.size, unit: .bytes)
    ///         for try await chunk in file.chunks { job.advance(by: chunk.count) }
    ///     }
    ///
    /// With no terminal, lines on standard error report each job's end, and every five seconds those that go on.
    @discardableResult
    public static func progress<Value: Sendable>(
        _ title: String, work: @escaping @Sendable (ProgressGroup) async throws -> Value
    ) throws -> Value {
        try onMainThread(for: title) {
            let run = Run(title: title, work: work)
            defer { run.task.cancel() }
            try Application.run(.inline) { RunView(run: run) }
            return try run.value()
        }
    }

    /// Shows a bar for each job that `work` adds to the group, from asynchronous code. Cancelling the calling task
    /// cancels the work.
    @discardableResult @MainActor
    public static func progress<Value: Sendable>(
        _ title: String, work: @escaping @Sendable (ProgressGroup) async throws -> Value
    ) async throws -> Value {
        let run = Run(title: title, work: work)
        defer { run.task.cancel() }
        try await withTaskCancellationHandler {
            _ = try await Application.run(.inline) { RunView(run: run) }
        } onCancel: { [task = run.task] in
            task.cancel()
        }
        return try run.value()
    }
}

/// Some work under way.
@MainActor @Observable private final class Run<Value: Sendable> {
    let title: String
    let group: ProgressGroup
    let task: Task<Value, any Error>
    let start: ContinuousClock.Instant = .now
    var result: Result<Value, any Error>?

    init(title: String, work: @escaping @Sendable (ProgressGroup) async throws -> Value) {
        let group = ProgressGroup()
        (self.title, self.group) = (title, group)
        // It starts from the main actor, and so only once the region is there to print above.
        task = Task { try await work(group) }
    }

    func value() throws -> Value {
        guard let result else { throw PromptError.cancelled(question: title) }
        return try result.get()
    }
}

private struct RunView<Value: Sendable>: View {
    private static var reportInterval: Duration { .seconds(5) }

    let run: Run<Value>

    @State private var reportedJobs: Set<Int> = []
    @Environment(\.isInteractive) private var isInteractive: Bool
    @Environment(\.quit) private var quit: QuitAction

    var body: some View {
        VStack(alignment: .leading, spacing: 0) {
            switch run.result {
            case .success?: Summary(title: run.title, detail: elapsedText)
            case .failure?: Summary(title: run.title, detail: "failed after " + elapsedText, isSuccess: false)
            case nil where isInteractive:
                HStack(alignment: .top, spacing: 1) {
                    ProgressView().fixedSize().accessibilityHidden(true)
                    Text(run.title).bold()
                }
                ProgressGroupView(run.group).padding(.leading, 2)
            case nil: Text(run.title)
            }
        }
        .task {
            run.result = await run.task.result
            if !isInteractive { reportEndedJobs() }
            quit()
        }
        .task { if !isInteractive { await reportInLines() } }
    }

    private var elapsedText: String { (ContinuousClock.now - run.start).briefText }

    private func reportInLines() async {
        report(run.title + "…")
        var nextReport: ContinuousClock.Instant = .now + RunView.reportInterval
        while (try? await Task.sleep(for: .milliseconds(100))) != nil, run.result == nil {
            reportEndedJobs()
            guard .now >= nextReport else { continue }
            nextReport = .now + RunView.reportInterval
            report("\(run.title)… \(elapsedText)")
            for job in run.group.snapshot().filter(\.isRunning).prefix(10) {
                report(line("  " + job.name, job.amountText, job.rateText, job.timeLeftText))
            }
        }
    }

    private func reportEndedJobs() {
        for job in run.group.snapshot() where !job.isRunning && !reportedJobs.contains(job.id) {
            reportedJobs.insert(job.id)
            report(line("  \(job.isSuccess == true ? "✓" : "✗") \(job.name)", job.amountText))
        }
    }

    private func line(_ parts: String...) -> String { parts.filter { !$0.isEmpty }.joined(separator: " · ") }
}
