import CellGrid

/// Turns a terminal's bytes into events. However the bytes are split, the events are the same.
package struct InputParser {
    /// The bytes of something that has begun and not ended.
    package enum Unfinished {
        /// Esc, or Alt with `[`, `]` or `O`: a key if nothing follows soon.
        case key
        case sequence
        case paste
    }

    private enum State {
        case ground
        case escape
        /// After two of them, which may be Alt and the start of a key's sequence.
        case secondEscape
        /// After `ESC O`.
        case singleShift
        /// After `ESC [`.
        case controlSequence
        /// After `ESC [ [`, which starts the Linux console's F1 to F5.
        case consoleFunctionKey
        /// After `ESC [ M`, from a terminal that has no SGR mouse reports.
        case legacyMouse
        /// After `ESC ]`, and after the `ESC` that begins its terminator.
        case commandString, commandStringEnd
        case scalar(length: Int, modifiers: KeyModifiers)
        case paste
    }

    /// No key or report is this long. The rest of a longer sequence is read and dropped.
    private static let sequenceLimit: Int = 64

    /// What the terminal itself has said. The reader clears it.
    package var reports: [TerminalReport] = []
    /// A cursor report from the first row looks like a modified F3, and is taken for one unless this is set.
    package var awaitsCursorReport: Bool = false

    private let prefixesAltKeys: Bool
    /// Whether the sequence under way came directly after an Esc.
    private var followsEscape: Bool = false
    private var state: State = .ground
    private var collected: [UInt8] = []
    private var paste: PasteBuffer = PasteBuffer()

    /// - Parameter prefixesAltKeys: Whether the terminal may send Alt-Left as Esc and then Left, as rxvt does.
    package init(prefixesAltKeys: Bool = true) {
        self.prefixesAltKeys = prefixesAltKeys
    }

    package var unfinished: Unfinished? {
        switch state {
        case .ground: nil
        case .escape, .secondEscape: .key
        case .singleShift, .controlSequence, .commandString: collected.isEmpty ? .key : .sequence
        case .consoleFunctionKey, .legacyMouse, .commandStringEnd, .scalar: .sequence
        case .paste: .paste
        }
    }

    /// What is kept of the sequence or paste that has begun.
    package var bufferedBytes: [UInt8] { collected.isEmpty ? paste.bytes : collected }

    package mutating func parse(_ bytes: UnsafeBufferPointer<UInt8>, into events: inout [InputEvent]) {
        var index: Int = 0
        while index < bytes.count {
            if case .paste = state {
                guard let used = paste.append(UnsafeBufferPointer(rebasing: bytes[index...])) else { return }
                index += used
                finish(with: takePaste(), &events)
            } else {
                parse(bytes[index], into: &events)
                index += 1
            }
        }
    }

    /// Decides what the unfinished bytes were, once no more have come for a while.
    package mutating func settle(into events: inout [InputEvent]) {
        if followsEscape { events.append(.key(.escape, [])) }
        followsEscape = false
        let event: InputEvent? =
            switch state {
            case .escape, .secondEscape: .key(.escape, [])
            case .singleShift where collected.isEmpty: .key(.character("O"), .alt)
            case .controlSequence where collected.isEmpty: .key(.character("["), .alt)
            case .commandString where collected.isEmpty: .key(.character("]"), .alt)
            case .paste: takePaste()
            default: nil
            }
        finish(with: event, &events)
    }

    private mutating func parse(_ byte: UInt8, into events: inout [InputEvent]) {
        switch (state, Unicode.Scalar(byte)) {
        case (.ground, "\u{1B}"): state = .escape
        case (.ground, _): beginKey(byte, modifiers: [], &events)

        case (.escape, "\u{1B}") where prefixesAltKeys: (state, followsEscape) = (.secondEscape, true)
        case (.escape, "["), (.secondEscape, "["): state = .controlSequence
        case (.escape, "O"), (.secondEscape, "O"): state = .singleShift
        case (.secondEscape, _):
            finish(with: nil, &events)
            state = .escape
            parse(byte, into: &events)
        case (.escape, "]"): state = .commandString
        case (.escape, "\t"): finish(with: .key(.tab, .shift), &events)
        case (.escape, "\0"..."\u{1A}"), (.escape, "\u{1C}"..."\u{FF}"):
            beginKey(byte, modifiers: .alt, &events)

        case (.controlSequence, "[") where collected.isEmpty: state = .consoleFunctionKey
        case (.controlSequence, "M") where collected.isEmpty: state = .legacyMouse
        // rxvt ends a shifted key with "$", which elsewhere is in the middle of a sequence.
        case (.controlSequence, "$") where (1...2).contains(collected.count), (.controlSequence, "@"..."~"):
            endControlSequence(with: byte, &events)
        case (.controlSequence, " "..."?"), (.singleShift, "0"...";"):
            if collected.count < InputParser.sequenceLimit { collected.append(byte) }
        case (.singleShift, "@"..."~"):
            finish(with: ControlSequence(parameters: collected, final: byte).singleShiftKey, &events)
        case (.consoleFunctionKey, "A"..."E"):
            finish(with: .key(.function(Int(byte - UInt8(ascii: "A")) + 1), []), &events)

        case (.commandString, " "..."~") where !collected.isEmpty, (.commandString, "0"..."9"):
            if collected.count < InputParser.sequenceLimit { collected.append(byte) }
        case (.commandString, "\u{1B}") where !collected.isEmpty: state = .commandStringEnd
        case (.commandString, "\u{7}") where !collected.isEmpty, (.commandStringEnd, "\\"):
            endCommandString(&events)
        case (.commandStringEnd, _):
            endCommandString(&events)
            state = .escape
            // rxvt ends its answer with Esc alone, so a second one starts the next sequence.
            if byte != 0x1B { parse(byte, into: &events) }

        case (.legacyMouse, "\0"), (.legacyMouse, " "..."\u{FF}"):
            collected.append(byte)
            if collected.count == 3 {
                finish(with: MouseReport(legacy: collected).map { .mouse($0) }, &events)
            }

        case (.scalar(let length, let modifiers), "\u{80}"..."\u{BF}"):
            collected.append(byte)
            guard collected.count == length else { return }
            let scalar: Unicode.Scalar? = String(validating: collected, as: UTF8.self)?.unicodeScalars.first
            finish(with: scalar.flatMap { InputEvent(typing: $0, modifiers: modifiers) }, &events)

        default:
            // The byte cannot continue what came before it, so it starts something new.
            settle(into: &events)
            parse(byte, into: &events)
        }
    }

    private mutating func beginKey(_ byte: UInt8, modifiers: KeyModifiers, _ events: inout [InputEvent]) {
        switch (~byte).leadingZeroBitCount {
        case 0: finish(with: InputEvent(typing: Unicode.Scalar(byte), modifiers: modifiers), &events)
        case let length where (2...4).contains(length):
            collected.append(byte)
            state = .scalar(length: length, modifiers: modifiers)
        default: state = .ground
        }
    }

    private mutating func endControlSequence(with final: UInt8, _ events: inout [InputEvent]) {
        guard collected.count < InputParser.sequenceLimit else { return finish(with: nil, &events) }
        let sequence = ControlSequence(parameters: collected, final: final)
        let report: TerminalReport? = sequence.report(awaitsCursor: awaitsCursorReport)
        finish(with: report == nil ? sequence.event : nil, &events)
        if let report { reports.append(report) }
        if sequence.beginsPaste { state = .paste }
    }

    private mutating func endCommandString(_ events: inout [InputEvent]) {
        if let color = CellColor(backgroundReport: collected) { reports.append(.background(color)) }
        finish(with: nil, &events)
    }

    private mutating func takePaste() -> InputEvent {
        if paste.droppedCount > 0 { reports.append(.pasteTruncated(droppedBytes: paste.droppedCount)) }
        return .paste(paste.takeText())
    }

    private mutating func finish(with event: InputEvent?, _ events: inout [InputEvent]) {
        if followsEscape, case .key(let key, let modifiers) = event, key.isSentAsSequence,
            !modifiers.contains(.alt)
        {
            events.append(.key(key, modifiers.union(.alt)))
        } else {
            if followsEscape { events.append(.key(.escape, [])) }
            if let event { events.append(event) }
        }
        followsEscape = false
        collected.removeAll(keepingCapacity: true)
        state = .ground
    }
}

extension InputEvent {
    /// The key that sends `scalar`, or nil for a C1 control, which no key does.
    init?(typing scalar: Unicode.Scalar, modifiers: KeyModifiers) {
        switch scalar {
        case "\r": self = .key(.enter, modifiers)
        case "\t": self = .key(.tab, modifiers)
        case "\u{1B}": self = .key(.escape, modifiers)
        case "\u{7F}", "\u{8}": self = .key(.backspace, modifiers)
        case "\0": self = .key(.character(" "), modifiers.union(.control))
        case "\u{1}"..."\u{1F}":
            let letter: UInt8 = UInt8(scalar.value) + (scalar < "\u{1B}" ? 0x60 : 0x40)
            self = .key(.character(Character(Unicode.Scalar(letter))), modifiers.union(.control))
        case "\u{80}"..."\u{9F}": return nil
        default: self = .key(.character(Character(scalar)), modifiers)
        }
    }
}

extension Key {
    fileprivate var isSentAsSequence: Bool {
        switch self {
        case .character, .enter, .tab, .escape, .backspace: false
        default: true
        }
    }
}
