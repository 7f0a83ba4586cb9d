#if canImport(CoreGraphics)
@_exported import CoreGraphics
#else
import Foundation

/// A matrix that takes (x, y) to (ax + cy + tx, bx + dy + ty).
public struct CGAffineTransform: Hashable, Codable, Sendable {
    /// How much x adds to the new x.
    public var a: CGFloat
    /// How much x adds to the new y.
    public var b: CGFloat
    /// How much y adds to the new x.
    public var c: CGFloat
    /// How much y adds to the new y.
    public var d: CGFloat
    /// The horizontal translation.
    public var tx: CGFloat
    /// The vertical translation.
    public var ty: CGFloat

    /// The transform that changes nothing.
    public static var identity: CGAffineTransform { CGAffineTransform(1, 0, 0, 1, 0, 0) }

    /// Creates a matrix of zeros, which is not the identity.
    public init() {
        self.init(0, 0, 0, 0, 0, 0)
    }

    /// Creates a transform from its entries.
    public init(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat, _ d: CGFloat, _ tx: CGFloat, _ ty: CGFloat) {
        (self.a, self.b, self.c, self.d, self.tx, self.ty) = (a, b, c, d, tx, ty)
    }

    /// Creates a transform from its entries.
    public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
        self.init(a, b, c, d, tx, ty)
    }

    /// Creates a translation.
    public init(translationX tx: CGFloat, y ty: CGFloat) {
        self.init(1, 0, 0, 1, tx, ty)
    }

    /// Creates a scaling about the origin.
    public init(scaleX sx: CGFloat, y sy: CGFloat) {
        self.init(sx, 0, 0, sy, 0, 0)
    }

    /// Creates a rotation about the origin, in radians. A positive angle is clockwise on the screen.
    public init(rotationAngle angle: CGFloat) {
        self.init(cos(angle), sin(angle), -sin(angle), cos(angle), 0, 0)
    }

    /// Whether the transform changes nothing.
    public var isIdentity: Bool { self == .identity }

    /// Returns the transform that applies this one and then `other`.
    public func concatenating(_ other: CGAffineTransform) -> CGAffineTransform {
        let first: CGSize = CGSize(width: a, height: b).applying(other)
        let second: CGSize = CGSize(width: c, height: d).applying(other)
        let shift: CGPoint = CGPoint(x: tx, y: ty).applying(other)
        return CGAffineTransform(first.width, first.height, second.width, second.height, shift.x, shift.y)
    }

    /// Returns the transform that translates and then applies this one.
    public func translatedBy(x tx: CGFloat, y ty: CGFloat) -> CGAffineTransform {
        CGAffineTransform(translationX: tx, y: ty).concatenating(self)
    }

    /// Returns the transform that scales and then applies this one.
    public func scaledBy(x sx: CGFloat, y sy: CGFloat) -> CGAffineTransform {
        CGAffineTransform(scaleX: sx, y: sy).concatenating(self)
    }

    /// Returns the transform that rotates and then applies this one.
    public func rotated(by angle: CGFloat) -> CGAffineTransform {
        CGAffineTransform(rotationAngle: angle).concatenating(self)
    }

    /// Returns the transform that undoes this one, or this one if none does.
    public func inverted() -> CGAffineTransform {
        let determinant: CGFloat = a * d - b * c
        guard determinant != 0 else { return self }
        return CGAffineTransform(d / determinant, -b / determinant, -c / determinant, a / determinant, 0, 0)
            .translatedBy(x: -tx, y: -ty)
    }
}

extension CGPoint {
    /// Returns the point to which the transform takes this one.
    public func applying(_ transform: CGAffineTransform) -> CGPoint {
        let turned: CGSize = CGSize(width: x, height: y).applying(transform)
        return CGPoint(x: turned.width + transform.tx, y: turned.height + transform.ty)
    }
}

extension CGSize {
    /// Returns the transformed size. Translation does not change it.
    public func applying(_ transform: CGAffineTransform) -> CGSize {
        CGSize(
            width: transform.a * width + transform.c * height,
            height: transform.b * width + transform.d * height)
    }
}

extension CGRect {
    /// Returns the smallest rectangle that holds the four transformed corners.
    public func applying(_ transform: CGAffineTransform) -> CGRect {
        isNull ? self : CGRect(enclosing: corners.map { $0.applying(transform) })
    }
}
#endif
