internal import CCurses
import CellGrid

/// Keeps the latest frame, and works out the bytes that take the terminal there from the last one sent.
@MainActor struct FrameRenderer {
    private(set) var emojiProbe: EmojiProbe = .notAsked

    private let profile: TerminalProfile
    private var encoder: RowEncoder
    private var source: SharedCells = SharedCells()
    private var acceptedSize: GridSize = GridSize(width: 0, height: 0)
    private var sent: SentRows = SentRows()
    private var isRowStale: [Bool] = []
    private var cursor: GridPoint?
    private var isCursorShown: Bool = false
    private var hasChanges: Bool = false
    private var needsRepaint: Bool = true

    init(profile: TerminalProfile, isASCIIOnly: Bool) {
        self.profile = profile
        encoder = RowEncoder(depth: profile.colorDepth, isASCIIOnly: isASCIIOnly)
    }

    private var frame: CellBuffer { source.buffer }

    mutating func accept(_ cells: SharedCells, changedRows: [Int], cursor newCursor: GridPoint?) {
        source = cells
        if frame.size != acceptedSize {
            acceptedSize = frame.size
            isRowStale = Array(repeating: true, count: acceptedSize.height)
            sent.resize(height: acceptedSize.height)
            needsRepaint = true
        }
        for y in changedRows { isRowStale[y] = true }
        hasChanges = hasChanges || !changedRows.isEmpty || newCursor != cursor
        cursor = newCursor
    }

    /// Stops trusting what the terminal shows.
    mutating func invalidate() {
        needsRepaint = true
        hasChanges = true
    }

    mutating func noteBackground(isLight: Bool) {
        encoder.graysDimText = isLight && profile.colorDepth >= .palette
        invalidate()
    }

    mutating func noteEmojiAnswer(_ position: GridPoint) {
        guard emojiProbe == .awaitingAnswer else { return }
        emojiProbe = EmojiProbe(answer: position)
        encoder.joinsEmoji = emojiProbe == .joins
        if encoder.joinsEmoji { invalidate() }
    }

    /// Appends nothing if the terminal is up to date, or if the frame was laid out for another size.
    mutating func render(for window: GridSize, into output: inout [UInt8]) {
        guard hasChanges, frame.size == acceptedSize, acceptedSize == window.clampedToLimit,
            !frame.cells.isEmpty
        else { return }
        hasChanges = false
        if profile.isANSI { output += ModeSequence.beginFrame.utf8 }
        if !needsRepaint, profile.movesLines { scrollMovedRows(in: window, into: &output) }
        if needsRepaint {
            repaint(window, into: &output)
        } else if !putStaleRows() {
            encoder.pairs.removeAll()
            repaint(window, into: &output)
        }
        appendUpdate(to: &output)
        if encoder.hasMetJoinedEmoji, emojiProbe == .notAsked, profile.isANSI, EmojiProbe.fits(in: window) {
            emojiProbe = .awaitingAnswer
            output += EmojiProbe.query.utf8
            repaint(window, into: &output)
            appendUpdate(to: &output)
        }
        if isCursorShown != (cursor != nil) {
            isCursorShown.toggle()
            output += (isCursorShown ? profile.showCursor : profile.hideCursor).utf8
        }
        if profile.isANSI { output += ModeSequence.endFrame.utf8 }
    }

    /// Several panes can scroll in one frame. The limit keeps a screen of repeated rows from going on.
    private mutating func scrollMovedRows(in window: GridSize, into output: inout [UInt8]) {
        for _ in 0..<4 {
            var stale: [Int] = []
            for y in isRowStale.indices where isRowStale[y] { stale.append(y) }
            guard let scroll = sent.scroll(toward: source, stale: stale) else { return }
            scroll.appendBytes(to: &output, windowHeight: window.height)
            cellui_screen_assume_scrolled(
                Int32(scroll.rows.lowerBound), Int32(scroll.rows.upperBound), Int32(scroll.distance))
            sent.apply(scroll)
            for y in scroll.rows { isRowStale[y] = !sent.holds(source.row(y), at: y) }
        }
    }

    private mutating func putStaleRows() -> Bool {
        for y in isRowStale.indices where isRowStale[y] {
            guard putRow(y) else { return false }
        }
        return true
    }

    private mutating func repaint(_ window: GridSize, into output: inout [UInt8]) {
        needsRepaint = false
        isCursorShown = false
        output += profile.hideCursor.utf8
        // Past the limit, a spare column and row keep ncurses from counting on edges that are not there.
        cellui_screen_reset(
            Int32(min(window.width, frame.size.width + 1)), Int32(min(window.height, frame.size.height + 1)))
        for y in isRowStale.indices where !putRow(y) {
            // The terminal keeps colours and not pair numbers, so once the rows so far are sent, and ncurses
            // has forgotten them, the numbers are free again. The next frame then has to start afresh.
            _ = encoder.put([], at: y)
            appendUpdate(to: &output)
            encoder.pairs.removeAll()
            cellui_screen_assume_blank()
            output += profile.home.utf8
            needsRepaint = true
            _ = putRow(y)
        }
    }

    private mutating func putRow(_ y: Int) -> Bool {
        isRowStale[y] = false
        let cells: ArraySlice<Cell> = source.row(y)
        sent.record(cells, at: y)
        return encoder.put(cells, at: y)
    }

    private func appendUpdate(to output: inout [UInt8]) {
        let count: Int = cellui_screen_update(
            Int32(clamping: cursor?.x ?? 0), Int32(clamping: cursor?.y ?? -1))
        let update: [UInt8] = Array(unsafeUninitializedCapacity: count) { bytes, taken in
            taken = bytes.baseAddress.map { cellui_screen_take_output($0, count) } ?? 0
        }
        if profile.marksColors { ColorMarks.spellOut(update, into: &output) } else { output += update }
    }
}
