import Testing

/// What turns a full-screen frame into bytes, by its name in `CELLUI_OUTPUT`.
enum Encoder: String, CaseIterable {
    case curses, direct

    /// The one that programs started by the present test use.
    @TaskLocal static var current = Encoder.curses
}

/// Runs each test of a suite once on each encoder.
struct OnBothEncoders: SuiteTrait, TestTrait, TestScoping {
    var isRecursive: Bool { true }

    func provideScope(
        for test: Test, testCase: Test.Case?, performing function: @Sendable () async throws -> Void
    ) async throws {
        for encoder in Encoder.allCases {
            try await Encoder.$current.withValue(encoder) { try await function() }
        }
    }
}

extension Trait where Self == OnBothEncoders {
    static var onBothEncoders: Self { Self() }
}
