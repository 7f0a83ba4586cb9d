import Foundation

/// Walks folders depth first by descriptor rather than by path, so that neither the length of a path nor the
/// encoding of a name matters.
struct Walker {
    private struct Subfolder {
        let id: Entry.ID
        let name: [CChar]
        let identity: FileIdentity
    }

    private struct Visit {
        let id: Entry.ID
        let identity: FileIdentity
        var descriptor: Int32?
        var remaining: [Subfolder] = []

        /// What has been found inside, and not yet added to the tree.
        var found: Usage = Usage()
    }

    /// Folders further up than this are closed, and reopened through "..", to stay within the limit on open files.
    private static let openLevels: Int = 32

    private let scan: Scan
    private let onlyDevice: dev_t?
    private var trail: [Visit] = []
    private var ancestors: Set<FileIdentity> = []
    private var linkedFiles: Set<FileIdentity> = []

    init(scan: Scan, onlyDevice: dev_t?) {
        self.scan = scan
        self.onlyDevice = onlyDevice
    }

    mutating func walk(from descriptor: Int32, identity: FileIdentity) {
        enter(Visit(id: 0, identity: identity, descriptor: descriptor))
        var lastReport: ContinuousClock.Instant = .now
        while let top = trail.indices.last {
            if let next = trail[top].remaining.popLast() { descend(into: next) } else { leave() }
            guard lastReport.duration(to: .now) > .milliseconds(50) else { continue }
            for level in trail.indices.reversed() { report(level) }
            lastReport = .now
        }
    }

    private mutating func descend(into folder: Subfolder) {
        guard let parent = trail.last?.descriptor else { return flag(folder.id, "Moved during the scan") }
        let descriptor: Int32 = openat(parent, folder.name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)
        guard descriptor >= 0 else { return flag(folder.id, SystemError().description) }
        enter(Visit(id: folder.id, identity: folder.identity, descriptor: descriptor))
    }

    private mutating func enter(_ visit: Visit) {
        ancestors.insert(visit.identity)
        trail.append(visit)
        if let descriptor = visit.descriptor { list(descriptor) }
        guard trail.count > Walker.openLevels,
            let distant = trail[trail.count - 1 - Walker.openLevels].descriptor.take()
        else { return }
        close(distant)
    }

    private mutating func leave() {
        report(trail.count - 1)
        let visit: Visit = trail.removeLast()
        ancestors.remove(visit.identity)
        guard let descriptor = visit.descriptor else { return }
        defer { close(descriptor) }
        guard let parent = trail.last, parent.descriptor == nil else { return }
        let reopened: Int32 = openat(descriptor, "..", O_RDONLY | O_DIRECTORY | O_CLOEXEC)
        var status: stat = stat()
        if fstat(reopened, &status) == 0, FileIdentity(status) == parent.identity {
            trail[trail.count - 1].descriptor = reopened
        } else {
            close(reopened)
        }
    }

    /// Adds what a folder has gained to the tree, and passes it to the folder above.
    private mutating func report(_ level: Int) {
        let (id, found): (Entry.ID, Usage) = (trail[level].id, exchange(&trail[level].found, with: Usage()))
        scan.tree.withLock { $0.add(found, to: id) }
        if level > 0 { trail[level - 1].found += found }
    }

    private mutating func flag(_ id: Entry.ID, _ problem: String) {
        scan.tree.withLock { $0.flag(id, problem: problem) }
        trail[trail.count - 1].found.problems += 1
    }

    // MARK: Listing

    private mutating func list(_ descriptor: Int32) {
        let top: Int = trail.count - 1
        var contents: [Entry] = []
        var folders: [(offset: Int, name: [CChar], identity: FileIdentity)] = []
        for name in names(in: descriptor) {
            var status: stat = stat()
            let problem: SystemError? =
                fstatat(descriptor, name, &status, AT_SYMLINK_NOFOLLOW) == 0 ? nil : SystemError()
            guard problem != nil || onlyDevice ?? status.st_dev == status.st_dev else { continue }
            let text: String = name.dropLast().withUnsafeBytes { String(decoding: $0, as: UTF8.self) }
            var entry = Entry(
                name: text.printable, kind: kind(of: status), problem: problem?.description)
            entry.usage.bytes = entry.kind == .duplicate ? 0 : status.allocatedBytes
            if entry.kind == .folder { folders.append((contents.count, name, FileIdentity(status))) }
            contents.append(entry)
            trail[top].found += Usage(bytes: entry.bytes, items: 1, problems: problem == nil ? 0 : 1)
        }
        let id: Entry.ID = trail[top].id
        let first: Entry.ID = scan.tree.withLock { $0.fill(id, with: contents) }.lowerBound
        trail[top].remaining = folders.map {
            Subfolder(id: first + $0.offset, name: $0.name, identity: $0.identity)
        }
    }

    /// Each ends in a zero.
    private mutating func names(in descriptor: Int32) -> [[CChar]] {
        var names: [[CChar]] = []
        let folder: Entry.ID = trail[trail.count - 1].id
        guard let stream = fdopendir(dup(descriptor)) else {
            flag(folder, SystemError().description)
            return []
        }
        defer { closedir(stream) }
        let nameOffset: Int = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
        while true {
            errno = 0
            guard let record = readdir(stream) else { break }
            let name: UnsafePointer<CChar> = (UnsafeRawPointer(record) + nameOffset).assumingMemoryBound(
                to: CChar.self)
            guard strcmp(name, ".") != 0, strcmp(name, "..") != 0 else { continue }
            names.append(Array(UnsafeBufferPointer(start: name, count: strlen(name) + 1)))
        }
        if errno != 0 { flag(folder, SystemError().description) }
        return names
    }

    private mutating func kind(of status: stat) -> Entry.Kind {
        let type: mode_t = status.st_mode & S_IFMT
        // A mount can put a folder inside itself.
        if type == S_IFDIR { return ancestors.contains(FileIdentity(status)) ? .duplicate : .folder }
        if status.st_nlink > 1, !linkedFiles.insert(FileIdentity(status)).inserted { return .duplicate }
        return type == S_IFLNK ? .symbolicLink : .file
    }
}
