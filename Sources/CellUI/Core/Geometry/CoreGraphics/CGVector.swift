#if !canImport(CoreGraphics)
import Foundation

/// A displacement in two dimensions.
public struct CGVector: Hashable, Codable, Sendable {
    /// The horizontal part.
    public var dx: CGFloat
    /// The vertical part.
    public var dy: CGFloat

    /// No displacement.
    public static var zero: CGVector { CGVector() }

    /// Creates the zero vector.
    public init() {
        (dx, dy) = (0, 0)
    }

    /// Creates a vector from its parts.
    public init(dx: CGFloat, dy: CGFloat) {
        (self.dx, self.dy) = (dx, dy)
    }

    /// Creates a vector from its parts.
    public init(dx: Double, dy: Double) {
        (self.dx, self.dy) = (CGFloat(dx), CGFloat(dy))
    }

    /// Creates a vector from its parts.
    public init(dx: Int, dy: Int) {
        (self.dx, self.dy) = (CGFloat(dx), CGFloat(dy))
    }
}
#endif
