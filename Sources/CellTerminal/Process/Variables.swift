import Foundation

/// Environment variables by name. One that is not set is empty.
package struct Variables {
    /// Asks for one at a time. Copying all of them, as `ProcessInfo` does, would delay the first frame.
    package static var process: Variables { Variables { getenv($0).map { String(cString: $0) } } }

    private let lookUp: (String) -> String?

    package init(_ lookUp: @escaping (String) -> String?) {
        self.lookUp = lookUp
    }

    package subscript(name: String) -> String { lookUp(name) ?? "" }

    /// Whether a switch is set to anything but "0" or "false".
    package func isOn(_ name: String) -> Bool { !["", "0", "false"].contains(self[name]) }
}
