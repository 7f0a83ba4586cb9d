/// Keeps the texts with clocks in them up to date. Other texts, which are nearly all, pay nothing for it.
@MainActor final class TextTickers: HostService {
    private var tickers: [ObjectIdentifier: TextTicker] = [:]

    init(host: ViewHost) {}

    func show(_ text: Text, in node: TextNode) {
        let key = ObjectIdentifier(node)
        if tickers[key] == nil {
            tickers[key] = TextTicker(parent: node)
            node.onUnmount { [weak self] in self?.tickers.removeValue(forKey: key)?.unmount() }
        }
        tickers[key]?.show(text)
    }
}

/// Wakes when a text's clocks are due to change. Its parent is the text's node, which does not know of it.
private final class TextTicker: Node {
    private var text: Text = Text(verbatim: "")
    private var shown: Text?

    func show(_ newText: Text) {
        let clock: WindowClock = host.animator.clock
        let now: Date = clock.date()
        var wait: TimeInterval = .infinity
        let current: Text = newText.replacingClocks {
            wait = min(wait, $0.timeToNextTick(from: now) ?? .infinity)
            return $0.string(at: now)
        }
        (text, shown) = (newText, current)
        (parent as? TextNode)?.update(to: current)
        if wait.isFinite {
            host.animator.wake(self, at: clock.now() + wait)
        } else {
            host.animator.cancelWaking(self)
        }
    }

    override func advanceAnimation(to time: TimeInterval) -> Bool {
        setNeedsEvaluation()
        return false
    }

    override func evaluate() {
        // The node may since have been given a text with no clock.
        if (parent as? TextNode)?.text == shown { show(text) }
    }

    override func willUnmount() {
        host.animator.cancelWaking(self)
    }
}
