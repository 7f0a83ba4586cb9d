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

    /// In a box, so that a running task does not count as state that a lazy row must keep.
    @BuiltInState private var running: Box<Task<Void, Never>?> = Box(nil)

    var body: some View {
        content
            .onAppearanceChange { $0 ? start() : stop() }
            .onChange(of: id) { if running.value != nil { start() } }
    }

    private func start() {
        stop()
        running.value = Task(priority: priority, operation: action)
    }

    private func stop() {
        running.value.take()?.cancel()
    }
}
