import Foundation

/// Something that a test waited for did not happen.
struct Timeout: Error, CustomStringConvertible {
    let description: String
}

/// Tries `attempt` until it gives a value. The timeout is for a loaded machine; a passing test never uses it up.
func poll<Value>(
    for seconds: Int = 20, orReport failure: () throws -> String, _ attempt: () throws -> Value?
) throws -> Value {
    let deadline = ContinuousClock.now + .seconds(seconds)
    var pause = 0.002
    while true {
        if let value = try attempt() { return value }
        guard .now < deadline else {
            throw Timeout(description: try failure() + "\nEncoder: \(Encoder.current)")
        }
        Thread.sleep(forTimeInterval: pause)
        pause = min(pause * 1.5, 0.1)
    }
}
