/// Something that views can depend on, and that any thread can say has changed.
final class ChangeSignal: Observable, Sendable {
    private let registrar: ObservationRegistrar = ObservationRegistrar()

    /// Observation knows properties by key path, so there has to be one.
    private var subject: Void { () }

    func recordRead() {
        registrar.access(self, keyPath: \.subject)
    }

    func notifyReaders() {
        registrar.withMutation(of: self, keyPath: \.subject) {}
    }
}
