import CellUI
import DemoSupport

/// The whole window: the lines, a status bar, and the key hints or the search field.
struct LogView: View {
    private enum Part {
        case lines, searchField
    }

    let log: Log
    @State var wraps: Bool
    @State private var showsWholeLines: Bool = false
    @State private var showsMatchesOnly: Bool = false
    @State private var isFollowing: Bool = true
    @State private var topLine: Int?
    @State private var currentMatch: Int?
    /// The line to return to once the filter has changed.
    @State private var resumedLine: Int?
    @State private var isTypingQuery: Bool = false
    @State private var isHelpShown: Bool = false
    @FocusState private var focus: Part?
    @Environment(\.quit) private var quit: QuitAction

    var body: some View {
        ScrollViewReader { scroller in
            VStack(alignment: .leading) {
                commands(on: lines, scroller)
                StatusBar(
                    log: log, currentMatch: currentMatch, isFiltered: showsMatchesOnly,
                    isFollowing: isFollowing)
                footer.padding(.horizontal)
            }
            .onChange(of: showsMatchesOnly) {
                if let resumedLine { scroller.scrollTo(resumedLine, anchor: .leading) }
            }
            .onChange(of: log.isSearching) {
                guard !log.isSearching else { return }
                let next: Int = log.position(ofMatchFrom: isFollowing ? .max : topLine ?? 0)
                showMatch(at: min(next, log.matches.count - 1), scroller)
            }
        }
        .sheet(isPresented: $isHelpShown) {
            LogViewer.keys.keyCommand("", key: "q") { isHelpShown = false }
        }
    }

    private var lines: some View {
        ScrollView(wraps ? .vertical : [.vertical, .horizontal]) {
            LazyVStack(alignment: .leading) {
                if showsMatchesOnly {
                    ForEach(log.matches, id: \.self, content: makeRow)
                } else {
                    ForEach(log.snapshot.lines.indices, content: makeRow)
                }
            }
            .scrollTargetLayout()
        }
        .id(showsMatchesOnly)
        .defaultScrollAnchor(.bottomLeading)
        .defaultScrollAnchor(.topLeading, for: .alignment)
        .scrollPosition(id: Binding<Int?>(get: { nil }, set: { topLine = $0 }))
        .onScrollGeometryChange(for: Bool.self) {
            $0.visibleRect.maxY >= $0.contentSize.height
        } action: {
            isFollowing = $1
        }
        .focused($focus, equals: .lines)
        .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)
    }

    /// It holds its own copy of the lines, so that it agrees with the indices that it is given.
    private var makeRow: (Int) -> LogRow {
        let lines: LogLines = log.snapshot.lines
        let digits: Int = max(String(lines.endIndex).count, 3)
        return { [query = log.query, currentMatch, showsWholeLines] index in
            let line: LogLine = lines[index]
            return LogRow(
                number: line.number, bytes: line.bytes, digits: digits, query: query,
                isCurrent: index == currentMatch, isWhole: showsWholeLines)
        }
    }

    @ViewBuilder private var footer: some View {
        if isTypingQuery {
            SearchField { text in
                if let text { search(for: text) } else { (isTypingQuery, focus) = (false, .lines) }
            }
            .focused($focus, equals: .searchField)
        } else {
            KeyHints()
        }
    }

    private func commands(on content: some View, _ scroller: ScrollViewProxy) -> some View {
        let hasQuery: Bool = log.query != nil
        return
            content
            .keyCommand("Search", key: "/", priority: 1) { (isTypingQuery, focus) = (true, .searchField) }
            .keyCommand(hasQuery ? "Next" : "", key: "n") {
                showMatch(
                    at: log.position(ofMatchFrom: currentMatch.map { $0 + 1 } ?? topLine ?? 0), scroller)
            }
            .keyCommand(hasQuery ? "Previous" : "", key: "N") {
                showMatch(at: log.position(ofMatchFrom: currentMatch ?? .max) - 1, scroller)
            }
            .keyCommand(hasQuery ? "Filter" : "", key: "f") {
                setFilter(hasQuery && !showsMatchesOnly)
            }
            .keyCommand(hasQuery ? "Clear" : "", key: .escape, priority: -1) { search(for: "") }
            .keyCommand(wraps ? "Unwrap" : "Wrap", key: "w") { wraps.toggle() }
            .keyCommand("", key: "x") { showsWholeLines.toggle() }
            .keyCommand("Help", key: "?") { isHelpShown = true }
            .keyCommand("Quit", key: "q", priority: 2) { quit() }
    }

    private func search(for text: String) {
        if text.isEmpty { setFilter(false) }
        log.search(for: text)
        (isTypingQuery, focus, currentMatch) = (false, .lines, nil)
    }

    private func setFilter(_ isOn: Bool) {
        resumedLine = isFollowing ? nil : currentMatch ?? topLine
        showsMatchesOnly = isOn
    }

    /// A position just beyond either end wraps round.
    private func showMatch(at position: Int, _ scroller: ScrollViewProxy) {
        guard !log.matches.isEmpty else { return }
        let index: Int = log.matches[(position + log.matches.count) % log.matches.count]
        currentMatch = index
        scroller.scrollTo(index, anchor: .leading)
    }
}
