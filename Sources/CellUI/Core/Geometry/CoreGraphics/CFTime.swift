// swift-format-ignore-file: AlwaysUseLowerCamelCase

#if !canImport(Darwin)
import Foundation

/// A number of seconds.
public typealias CFTimeInterval = Double

/// The seconds since the start of 2001.
public func CFAbsoluteTimeGetCurrent() -> CFTimeInterval { Date.timeIntervalSinceReferenceDate }

/// The number of nanoseconds in a second.
public let NSEC_PER_SEC: UInt64 = 1_000_000_000
#endif
