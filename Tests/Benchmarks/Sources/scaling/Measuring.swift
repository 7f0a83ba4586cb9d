import CellTesting

func median(runs: Int, _ work: () -> Void) -> Duration {
    median(of: (0..<runs).map { _ in ContinuousClock().measure(work) })
}

func median(of times: [Duration]) -> Duration { times.sorted()[times.count / 2] }

/// As at an app's start, the views go into memory that is new to the process. Taking them down is not timed.
@MainActor func firstFrame(_ content: () -> some View) -> Duration {
    let times: [Duration] = (0..<7).map { _ in
        _ = mallocTrim(0)
        let start: ContinuousClock.Instant = .now
        return withExtendedLifetime(TestScreen(width: 200, height: 50, content: content)) { .now - start }
    }
    return median(of: times)
}

func residentMegabytes() -> Double {
    let fields: [Substring] =
        (try? String(contentsOfFile: "/proc/self/statm", encoding: .utf8))?.split(separator: " ") ?? []
    return (fields.dropFirst().first.flatMap(Double.init) ?? .nan) * Double(getpagesize()) / 1e6
}

/// glibc's `malloc_trim`, which Swift does not import.
private let mallocTrim: @convention(c) (Int) -> Int32 = unsafeBitCast(
    dlsym(dlopen(nil, RTLD_NOW), "malloc_trim"), to: (@convention(c) (Int) -> Int32).self)
