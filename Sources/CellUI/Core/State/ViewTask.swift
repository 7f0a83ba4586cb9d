extension View {
    /// Starts a task when this view appears, and cancels it when the view disappears.
    public func task(
        priority: TaskPriority = .userInitiated,
        @_inheritActorContext _ action: @escaping @Sendable () async -> Void
    ) -> some View {
        ViewTask(content: self, id: 0, priority: priority, action: action)
    }

    /// Starts a task when this view appears, and again whenever `id` changes. The task before is cancelled then,
    /// and the last one when the view disappears.
    public func task<ID: Equatable>(
        id: ID, priority: TaskPriority = .userInitiated,
        @_inheritActorContext _ action: @escaping @Sendable () async -> Void
    ) -> some View {
        ViewTask(content: self, id: id, priority: priority, action: action)
    }
}

private struct ViewTask<Content: View, ID: Equatable>: View {
    let content: Content
    let id: ID
    let priority: TaskPriority
    let action: @Sendable () async -> Void

    /// The body never reads this, so starting a task does not run it again.
    @State private var running: Task<Void, Never>? = nil

    var body: some View {
        content
            .onAppearanceChange { $0 ? start() : stop() }
            .onChange(of: id) { if running != nil { start() } }
    }

    private func start() {
        stop()
        running = Task(priority: priority, operation: action)
    }

    private func stop() {
        running.take()?.cancel()
    }
}
