import CellTerminal
import Testing

/// A link that carries so many bytes a second, and an app that offers it a frame every 8 ms for ten seconds.
private struct Link {
    private(set) var frameCount = 0
    private(set) var fenceCount = 0
    /// The longest that a frame took to get through, counting its wait behind others.
    private(set) var longestLag = Duration.zero

    init(bytesPerSecond: Double, latency: Duration, frameSize: Int) {
        var flow = FlowControl()
        let start = ContinuousClock.now
        var freeAt = start + .seconds(120 / bytesPerSecond)
        var answers = [freeAt + latency]
        flow.noteFence(at: start)
        for now in (0..<1250).map({ start + .milliseconds(8 * $0) }) {
            while let answer = answers.first, answer <= now { flow.noteAnswer(at: answers.removeFirst()) }
            if let blocked = flow.blockedUntil, now < blocked { continue }
            frameCount += 1
            freeAt = max(freeAt, now) + .seconds(Double(frameSize) / bytesPerSecond)
            longestLag = max(longestLag, freeAt - now)
            flow.noteSent(frameSize)
            guard flow.wantsFence else { continue }
            fenceCount += 1
            flow.noteFence(at: now)
            answers.append(freeAt + latency)
        }
    }
}

struct FlowControlTests {
    @Test(arguments: [100, 960, 3000])
    func `at 9600 baud a frame waits for little more than one other`(frameSize: Int) {
        let link = Link(bytesPerSecond: 960, latency: .milliseconds(20), frameSize: frameSize)
        #expect(link.longestLag < .seconds(Double(2 * frameSize + 700) / 960))
    }

    @Test func `a fast terminal gets every frame and is seldom asked`() {
        let link = Link(bytesPerSecond: 1e8, latency: .microseconds(200), frameSize: 1000)
        #expect(link.frameCount == 1250)
        #expect(link.fenceCount < 50)
    }

    @Test func `a distant terminal on a wide link gets nearly every frame`() {
        #expect(Link(bytesPerSecond: 1e7, latency: .milliseconds(150), frameSize: 1000).frameCount > 1100)
    }

    @Test func `a terminal that never answers is held up only at the start`() {
        let link = Link(bytesPerSecond: 1e8, latency: .seconds(99), frameSize: 1000)
        #expect(link.frameCount > 1200 && link.fenceCount == 0)
    }
}
