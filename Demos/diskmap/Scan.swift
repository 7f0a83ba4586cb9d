import Foundation
import Synchronization

/// A walk of a folder on a thread of its own, and what it has found so far.
final class Scan: Sendable {
    let tree: Mutex<DiskTree>
    let isFinished: Atomic<Bool> = Atomic(false)

    /// Starts the walk, or throws if `path` is not a folder that can be read.
    init(path: String, staysOnOneFileSystem: Bool) throws(SystemError) {
        let descriptor: Int32 = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
        var status: stat = stat()
        guard descriptor >= 0, fstat(descriptor, &status) == 0 else { throw SystemError() }
        let name: String = URL(filePath: path).standardizedFileURL.path.printable
        tree = Mutex(
            DiskTree(root: Entry(name: name, kind: .folder, usage: Usage(bytes: status.allocatedBytes))))
        let root = FileIdentity(status)
        Thread.detachNewThread { [self] in
            var walker = Walker(scan: self, onlyDevice: staysOnOneFileSystem ? root.device : nil)
            walker.walk(from: descriptor, identity: root)
            isFinished.store(true, ordering: .releasing)
        }
    }
}

/// The error of the latest system call.
struct SystemError: Error, CustomStringConvertible {
    let description: String = String(cString: strerror(errno))
}

struct FileIdentity: Hashable {
    let device: dev_t
    let inode: ino_t

    init(_ status: stat) {
        (device, inode) = (status.st_dev, status.st_ino)
    }
}

extension stat {
    /// What `du` counts: less than the length for a sparse file, and more for a tiny one.
    var allocatedBytes: Int { Int(st_blocks) * 512 }
}

extension String {
    /// The text on one line, with a symbol for each control character.
    var printable: String {
        guard utf8.contains(where: { $0 < 0x20 }) else { return self }
        return String(
            UnicodeScalarView(
                unicodeScalars.map { $0.value < 0x20 ? Unicode.Scalar(0x2400 + $0.value) ?? $0 : $0 }))
    }
}
