/// Keeps frames from piling up on a slow link, where buffers would take many seconds' worth without complaint.
///
/// Now and then a frame is followed by a *fence*: a query that every terminal answers, once it has read all that
/// came before. Only so many bytes may be unconfirmed. That allowance doubles while answers come promptly, so a fast
/// terminal is seldom asked, and falls to its minimum when one is late.
package struct FlowControl {
    package typealias Instant = ContinuousClock.Instant

    private struct Fence {
        let time: Instant
        /// The bytes between the previous fence and this one.
        let byteCount: Int
    }

    private static var allowances: ClosedRange<Int> { 512...1 << 16 }

    private var fences: [Fence] = []
    private var unfencedCount: Int = 0
    private var allowance: Int = FlowControl.allowances.lowerBound
    /// Nil until the terminal has answered.
    private var shortestDelay: Duration?
    private var latestDelay: Duration = .zero

    package init() {}

    package var hasAnswered: Bool { shortestDelay != nil }
    package var outstandingCount: Int { fences.count }

    /// Whether the bytes sent since the last fence call for another.
    package var wantsFence: Bool { hasAnswered && unfencedCount >= allowance / 2 }

    /// Until when the next frame has to wait, unless an answer comes first. Nil if it need not.
    package var blockedUntil: Instant? {
        guard let oldest = fences.first, fences.reduce(unfencedCount, { $0 + $1.byteCount }) >= allowance
        else { return nil }
        // The first answer may never come, and a later one only if another process has read it.
        return oldest.time + (hasAnswered ? .seconds(10) : .milliseconds(300))
    }

    /// How long the outstanding answers are worth waiting for before giving the terminal back.
    package var answerDeadline: Instant? {
        fences.last.map { $0.time + min(max(.seconds(1), latestDelay * 2), .seconds(10)) }
    }

    package mutating func noteSent(_ byteCount: Int) {
        unfencedCount += byteCount
    }

    package mutating func noteFence(at time: Instant) {
        fences.append(Fence(time: time, byteCount: unfencedCount))
        unfencedCount = 0
    }

    package mutating func noteAnswer(at time: Instant) {
        guard !fences.isEmpty else { return }
        let fence: Fence = fences.removeFirst()
        latestDelay = time - fence.time
        if let shortestDelay, latestDelay > shortestDelay * 1.25 + .milliseconds(30) {
            allowance = FlowControl.allowances.lowerBound
        } else if hasAnswered, fence.byteCount >= allowance / 2 {
            allowance = min(allowance * 2, FlowControl.allowances.upperBound)
        }
        shortestDelay = min(shortestDelay ?? latestDelay, latestDelay)
    }
}
