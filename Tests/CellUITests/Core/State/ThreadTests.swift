import Synchronization
import TestSupport
import Testing

@MainActor struct ThreadTests {
    /// A model that any thread may write.
    @Observable final class Job: Sendable {
        @ObservationIgnored private let store = Mutex(0)

        var done: Int {
            get {
                access(keyPath: \.done)
                return store.withLock { $0 }
            }
            set { withMutation(keyPath: \.done) { store.withLock { $0 = newValue } } }
        }

        /// Returns once another thread has written the value.
        func setFromAnotherThread(_ value: Int) {
            let written = DispatchSemaphore(value: 0)
            Thread.detachNewThread {
                self.done = value
                written.signal()
            }
            written.wait()
        }
    }

    let job = Job()

    @Test func `a thread's write is shown though it lands while the body runs for that thread's last one`() {
        let screen = TestScreen(width: 2, height: 1) {
            Recomputed {
                let done = job.done
                let _ = (10..<20).contains(done) ? job.setFromAnotherThread(done + 1) : ()
                Text("\(done)")
            }
        }
        job.setFromAnotherThread(10)
        for _ in 0..<12 { screen.update() }
        #expect(screen.lines == ["20"])
    }

    @Test func `a thread's write is shown though it lands while the body runs for new inputs`() {
        struct Status: View {
            let job: Job
            let input: Int

            var body: some View {
                let done = job.done
                let _ = done < input ? job.setFromAnotherThread(input) : ()
                Text("\(done)")
            }
        }
        let model = ScrollModel()
        let screen = TestScreen(width: 1, height: 1) {
            Recomputed { Status(job: job, input: model.selection ?? 0) }
        }
        model.selection = 7
        screen.update()
        screen.update()
        #expect(screen.lines == ["7"])
    }

    @Test func `what a thread writes during a frame waits for the next one`() {
        let screen = TestScreen(width: 4, height: 1) {
            Recomputed {
                Text("\(job.done)").onChange(of: job.done) { job.setFromAnotherThread(job.done + 1) }
            }
        }
        job.setFromAnotherThread(1)
        for frame in 1...3 {
            screen.update()
            #expect(screen.lines[0].contains("\(frame)") && screen.statistics.bodies == 1)
        }
    }
}
