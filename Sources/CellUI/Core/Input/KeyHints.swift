import CellGrid

/// One row that lists the shortcuts in force: those of buttons, and those from `keyCommand`.
///
///     ^S Save  d Delete  q Quit  ? Help
///
/// Where they do not all fit, whole hints are left out: those of lowest `keyHintPriority` first, and of equals the
/// last. The hints for "?" and F1 stay longest.
public struct KeyHints: View, PrimitiveView {
    /// Creates the row.
    public init() {}

    func makeNode(in parent: Node) -> KeyHintsNode { KeyHintsNode(parent: parent) }

    func update(_ node: KeyHintsNode) {}
}

extension View {
    /// Sets how long the hints for the shortcuts in this view stay in a `KeyHints` that is short of room. The
    /// default is 0, and higher stays longer.
    public func keyHintPriority(_ priority: Double) -> some View {
        environment(\.keyHintPriority, priority.isNaN ? 0 : priority)
    }
}

extension EnvironmentValues {
    private struct KeyHintPriorityKey: EnvironmentKey {
        static var defaultValue: Double { 0 }
    }

    var keyHintPriority: Double {
        get { self[KeyHintPriorityKey.self] }
        set { self[KeyHintPriorityKey.self] = newValue }
    }
}

final class KeyHintsNode: LayoutNode {
    private struct Source: Equatable {
        let shortcut: KeyboardShortcut
        let title: String
        let priority: Double
    }

    private struct Hint {
        let key: [Glyph]
        var title: [Glyph]
        let priority: Double

        var width: Int { (key + title).reduce(0) { $0 + $1.width } }
    }

    private static var gap: Int { 2 }
    private static var helpKeys: [KeyEquivalent] { ["?", .function(1)] }

    private var sources: [Source] = []
    private var hints: [Hint] = []

    override init(parent: Node) {
        super.init(parent: parent)
        host.observeLayout(for: self) { [unowned self] in refresh() }
    }

    private func refresh() {
        let focused: (any Responder)? = host.service(FocusSystem.self).focused
        var seen: Set<KeyboardShortcut> = []
        let latest: [Source] = host.service(ResponderRegistry.self).reachable(.shortcut).compactMap {
            guard let node = $0 as? ShortcutNode, let shortcut = node.command?.shortcut,
                focused?.claims(shortcut.press) != true, seen.insert(shortcut).inserted
            else { return nil }
            return Source(shortcut: shortcut, title: node.hintTitle, priority: node.hintPriority)
        }
        guard exchange(&sources, with: latest) != latest else { return }
        hints = sources.filter { !$0.title.isEmpty }.map(makeHint)
        evaluate()
    }

    private func makeHint(_ source: Source) -> Hint {
        func shaped(_ string: String) -> [Glyph] {
            var glyphs: [Glyph] = []
            Glyph.shape(string[...], into: &glyphs)
            return glyphs
        }
        let words: [Substring] = source.title.split(whereSeparator: \.isWhitespace)
        return Hint(
            key: shaped(source.shortcut.label), title: shaped(" " + words.joined(separator: " ")),
            priority: KeyHintsNode.helpKeys.contains(source.shortcut.key) ? .infinity : source.priority)
    }

    private func width(of hints: [Hint]) -> Int {
        hints.reduce(0) { $0 + $1.width } + KeyHintsNode.gap * max(hints.count - 1, 0)
    }

    /// The last hint gives up its title before it goes.
    private func hints(fitting proposal: ProposedViewSize) -> [Hint] {
        let room: Int = proposal.width?.wholeCells ?? .max
        var kept: [Hint] = hints
        while width(of: kept) > room,
            let least = kept.indices.reversed().min(by: { kept[$0].priority < kept[$1].priority })
        {
            if kept.count == 1, !kept[0].title.isEmpty { kept[0].title = [] } else { kept.remove(at: least) }
        }
        return kept
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        CGSize(width: width(of: hints(fitting: proposal)), height: 1)
    }

    override func placeChildren() {
        setNeedsPaint()
    }

    override func environmentDidChange() {
        super.environmentDidChange()
        setNeedsPaint()
    }

    override func paint(_ painter: Painter) {
        var keyPen = Pen(Color.accentColor._ink, for: self)
        keyPen.attributes = .bold
        let titlePen = Pen(.foreground, for: self)
        var point: GridPoint = cellFrame.origin
        for hint in hints(fitting: proposal) {
            point.x = painter.draw(hint.key[...], at: point, pen: keyPen)
            point.x = painter.draw(hint.title[...], at: point, pen: titlePen) + KeyHintsNode.gap
        }
    }
}
