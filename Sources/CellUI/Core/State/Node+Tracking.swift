import Synchronization

extension Node {
    /// Runs a body, or a closure that acts as one. `evaluate` is called when anything that it read changes.
    ///
    /// `work` must not update other nodes, or their reads would count as this one's.
    final func tracking<Result>(_ profile: ObservationProfile, _ work: () -> Result) -> Result {
        needsEvaluation = false
        // The last run's observation lasts until this one's begins, or a write from another thread could slip between.
        let previous: ObservationToken? = subscriptions?.beginRenewal()
        defer {
            subscriptions?.endRenewal()
            previous?.cancel()
        }
        let token: ObservationToken? = profile.readsModels ? ObservationToken() : nil
        if let token { makeSubscriptions().token = token }
        return ReadingContext(node: self, isBody: true).run { observe(work, profile, token) }
    }

    /// As `tracking`, but adds to what the node has read rather than replacing it. `subscriptions.cancel()` forgets it all.
    final func trackingAlso<Result>(_ profile: ObservationProfile, _ work: () -> Result) -> Result {
        let token: ObservationToken? =
            subscriptions?.token ?? (profile.readsModels ? ObservationToken() : nil)
        if let token { makeSubscriptions().token = token }
        return reading { observe(work, profile, token) }
    }

    /// Not on the main actor, since a closure that is, and goes to Observation, checks its executor at every call.
    private nonisolated func observe<Result>(
        _ work: () -> Result, _ profile: ObservationProfile, _ token: ObservationToken?
    ) -> Result {
        withObservationTracking(
            {
                token?.read()
                return work()
            }, onChange: makeChangeHandler(profile, token))
    }

    /// Observation asks for this only if a model was read.
    private nonisolated func makeChangeHandler(_ profile: ObservationProfile, _ token: ObservationToken?)
        -> @Sendable () -> Void
    {
        profile.readsModels = true
        return { [weak self] in
            // Observation calls this before the write. On another thread, that may still be to come when the body runs.
            if let self, token?.isCancelled != true { host.inbox.post([self], twice: !MainQueue.isCurrent) }
        }
    }

    /// Runs user code that lays out. `evaluate` is called when state that it read, now or earlier, changes.
    final func reading<Result>(_ work: () -> Result) -> Result {
        ReadingContext(node: self, isBody: false).run(work)
    }

    final func setNeedsEvaluation() {
        guard isMounted, !needsEvaluation else { return }
        needsEvaluation = true
        host.scheduleEvaluation(of: self)
    }

    nonisolated final func makeSubscriptions() -> Subscriptions {
        let existing: Subscriptions = subscriptions ?? Subscriptions()
        subscriptions = existing
        return existing
    }

    final func reportStateChangeDuringUpdate() {
        host.report(
            LayoutIssue(
                kind: .stateChangedDuringUpdate, layout: name, problem: "changed state while its body ran",
                remedy: "Change it in an action, or in onAppear, onChange or task."))
    }
}

/// What one node is waiting to hear from.
final class Subscriptions {
    @exclusivity(unchecked) private var dependencies: [(source: Dependency, slot: Int)] = []

    /// How many of them, from the first, have been read in this run. A body mostly reads the same ones in
    /// the same order as last time, which then costs one comparison each.
    @exclusivity(unchecked) private var renewed: Int = 0
    @exclusivity(unchecked) fileprivate var token: ObservationToken?

    func renew(_ dependency: Dependency, for node: Node) {
        let isNext: Bool = renewed < dependencies.count && dependencies[renewed].source === dependency
        let known: Int? = isNext ? renewed : dependencies.firstIndex { $0.source === dependency }
        if known == nil { dependencies.append((dependency, dependency.add(node))) }
        let index: Int = known ?? dependencies.count - 1
        guard index >= renewed else { return }
        if index > renewed { dependencies.swapAt(index, renewed) }
        renewed += 1
    }

    /// Returns the token of the observation that is being replaced.
    fileprivate func beginRenewal() -> ObservationToken? {
        renewed = 0
        return token.take()
    }

    /// Drops those that were not read again.
    fileprivate func endRenewal() {
        while dependencies.count > renewed {
            let (source, slot): (Dependency, Int) = dependencies.removeLast()
            source.vacate(slot)
        }
    }

    func cancel() {
        beginRenewal()?.cancel()
        endRenewal()
    }
}

/// Whether the bodies of one type have been seen to read `@Observable` models. Only those pay for a token.
final class ObservationProfile {
    @exclusivity(unchecked) fileprivate var readsModels: Bool = false
}

/// Ends an observation early. Observation forgets an observer only when something that it read changes, so
/// without this a model that never changes would collect an observer for every run of a body.
private final class ObservationToken: Observable, Sendable {
    private let registrar: ObservationRegistrar = ObservationRegistrar()
    private let cancelled: Atomic<Bool> = Atomic(false)

    var isCancelled: Bool { cancelled.load(ordering: .relaxed) }

    func read() {
        registrar.access(self, keyPath: \.isCancelled)
    }

    func cancel() {
        cancelled.store(true, ordering: .relaxed)
        registrar.willSet(self, keyPath: \.isCancelled)
    }
}

/// Tells whether code runs on the main actor. On Linux the main queue need not stay on the main thread.
private enum MainQueue {
    private static let key: DispatchSpecificKey<Bool> = {
        let key = DispatchSpecificKey<Bool>()
        DispatchQueue.main.setSpecific(key: key, value: true)
        return key
    }()

    static var isCurrent: Bool { DispatchQueue.getSpecific(key: key) == true || Thread.isMainThread }
}
