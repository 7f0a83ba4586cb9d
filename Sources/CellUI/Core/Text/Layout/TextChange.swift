/// The stretch of a string that was replaced, as offsets into its UTF-8 that lie between scalars.
struct TextChange {
    var start: Int
    var oldEnd: Int
    var newEnd: Int

    /// How far the text after the change has moved.
    var shift: Int { newEnd - oldEnd }

    /// The same change, counted from `origin`.
    func relative(to origin: Int) -> TextChange {
        TextChange(start: start - origin, oldEnd: oldEnd - origin, newEnd: newEnd - origin)
    }
}

extension TextChange {
    /// The smallest change that turns `old` into `new`, or nil if their bytes are the same.
    init?(from old: String, to new: String) {
        var (old, new): (String, String) = (old, new)
        let change: TextChange? = old.withUTF8 { old in new.withUTF8 { new in TextChange(from: old, to: new) }
        }
        guard let change else { return nil }
        self = change
    }

    private init?(from old: UnsafeBufferPointer<UInt8>, to new: UnsafeBufferPointer<UInt8>) {
        guard let first = old.baseAddress, let second = new.baseAddress else {
            if old.count == new.count { return nil }
            self.init(start: 0, oldEnd: old.count, newEnd: new.count)
            return
        }
        if first == second, old.count == new.count { return nil }
        let shorter: Int = min(old.count, new.count)
        var prefix: Int = TextChange.matchingLength(upTo: shorter) { done, count in
            memcmp(first + done, second + done, count) == 0
        }
        if prefix == old.count, prefix == new.count { return nil }
        while prefix < shorter, UTF8.isContinuation(first[prefix]) { prefix -= 1 }
        var suffix: Int = TextChange.matchingLength(upTo: shorter - prefix) { done, count in
            memcmp(first + old.count - done - count, second + new.count - done - count, count) == 0
        }
        while suffix > 0, UTF8.isContinuation(first[old.count - suffix]) { suffix -= 1 }
        self.init(start: prefix, oldEnd: old.count - suffix, newEnd: new.count - suffix)
    }

    /// Counts matching bytes in blocks, and halves the block at a mismatch.
    private static func matchingLength(upTo limit: Int, matches: (_ done: Int, _ count: Int) -> Bool) -> Int {
        var (length, block): (Int, Int) = (0, min(limit, 4096))
        while block > 0 {
            if length + block <= limit, matches(length, block) { length += block } else { block /= 2 }
        }
        return length
    }
}
