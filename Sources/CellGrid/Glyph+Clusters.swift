import Synchronization

extension Glyph {
    /// ncurses keeps this many scalars in a cell.
    static var clusterCapacity: Int { 5 }

    /// What the cell shows. The second half of a wide glyph shows nothing.
    package var text: String {
        var text: String = ""
        append(to: &text)
        return text
    }

    /// Adds `text` to a string. Most glyphs are one scalar, and need no array for that.
    package func append(to string: inout String) {
        if isCluster || isReduced {
            for scalar in scalars { string.unicodeScalars.append(scalar) }
        } else if self != .secondHalf {
            string.unicodeScalars.append(Unicode.Scalar(number) ?? "\u{FFFD}")
        }
    }

    /// The scalars that the cell shows, the spacing one first.
    package var scalars: [Unicode.Scalar] {
        if isReduced { return internedScalars.prefix(1).map { $0.regionLetter ?? $0 } }
        if isCluster { return internedScalars }
        return self == .secondHalf ? [] : [Unicode.Scalar(number) ?? "\u{FFFD}"]
    }

    package var isCluster: Bool { rawValue & Glyph.clusterFlag != 0 }

    /// Whether the glyph stands in for a ``ReducedEmoji``.
    package var isReduced: Bool { rawValue & Glyph.reducedFlag != 0 }

    var internedScalars: [Unicode.Scalar] { ClusterTable.shared.withLock { $0.clusters[Int(number)] } }

    /// The scalar's value, or the cluster's number.
    package var number: UInt32 { rawValue & (Glyph.reducedFlag - 1) }

    /// A spacing scalar and whatever shares its cell.
    init(scalars: [Unicode.Scalar], isWide: Bool) {
        let cluster: UInt32? = scalars.count > 1 ? ClusterTable.shared.withLock { $0.intern(scalars) } : nil
        let content: UInt32 = cluster.map { $0 | Glyph.clusterFlag } ?? scalars[0].value
        self.init(rawValue: content | (isWide ? Glyph.wideFlag : 0))
    }
}

/// Numbers each distinct cluster, so that a cell can hold one as plain data.
private struct ClusterTable {
    static let shared: Mutex<ClusterTable> = Mutex(ClusterTable())

    /// Entries are never freed, so text made of random marks must not grow the table for ever.
    private static let capacity: Int = 1 << 17

    private(set) var clusters: [[Unicode.Scalar]] = []
    private var numbers: [[Unicode.Scalar]: UInt32] = [:]

    mutating func intern(_ cluster: [Unicode.Scalar]) -> UInt32? {
        if let known = numbers[cluster] { return known }
        guard clusters.count < ClusterTable.capacity else { return nil }
        let number = UInt32(clusters.count)
        clusters.append(cluster)
        numbers[cluster] = number
        return number
    }
}
