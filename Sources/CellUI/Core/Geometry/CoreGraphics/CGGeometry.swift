// swift-format-ignore-file: AlwaysUseLowerCamelCase

#if !canImport(CoreGraphics)
import Foundation

extension CGPoint {
    /// The numbers, in parentheses.
    public var debugDescription: String { "(\(x), \(y))" }

    /// Whether the two points are the same.
    public func equalTo(_ other: CGPoint) -> Bool { self == other }
}

extension CGSize {
    /// The numbers, in parentheses.
    public var debugDescription: String { "(\(width), \(height))" }

    /// Whether the two sizes are the same.
    public func equalTo(_ other: CGSize) -> Bool { self == other }
}

extension CGRect {
    /// The numbers, in parentheses.
    public var debugDescription: String { "(\(origin.x), \(origin.y), \(size.width), \(size.height))" }

    /// Whether the two rectangles are the same.
    public func equalTo(_ other: CGRect) -> Bool { standardized == other.standardized }
}

/// The C name of `CGPoint.zero`.
public let CGPointZero: CGPoint = .zero

/// The C name of `CGSize.zero`.
public let CGSizeZero: CGSize = .zero

/// The C name of `CGRect.zero`.
public let CGRectZero: CGRect = .zero

/// The C name of `CGRect.null`.
public let CGRectNull: CGRect = .null

/// The C name of `CGRect.infinite`.
public let CGRectInfinite: CGRect = .infinite

/// The C name of `CGAffineTransform.identity`.
public let CGAffineTransformIdentity: CGAffineTransform = .identity

/// The C name of `CGPoint(x:y:)`.
public func CGPointMake(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }

/// The C name of `CGSize(width:height:)`.
public func CGSizeMake(_ width: CGFloat, _ height: CGFloat) -> CGSize { CGSize(width: width, height: height) }

/// The C name of `CGVector(dx:dy:)`.
public func CGVectorMake(_ dx: CGFloat, _ dy: CGFloat) -> CGVector { CGVector(dx: dx, dy: dy) }

/// The C name of `CGRect(x:y:width:height:)`.
public func CGRectMake(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
    CGRect(x: x, y: y, width: width, height: height)
}

/// The C name of `CGRect.minX`.
public func CGRectGetMinX(_ rect: CGRect) -> CGFloat { rect.minX }

/// The C name of `CGRect.midX`.
public func CGRectGetMidX(_ rect: CGRect) -> CGFloat { rect.midX }

/// The C name of `CGRect.maxX`.
public func CGRectGetMaxX(_ rect: CGRect) -> CGFloat { rect.maxX }

/// The C name of `CGRect.minY`.
public func CGRectGetMinY(_ rect: CGRect) -> CGFloat { rect.minY }

/// The C name of `CGRect.midY`.
public func CGRectGetMidY(_ rect: CGRect) -> CGFloat { rect.midY }

/// The C name of `CGRect.maxY`.
public func CGRectGetMaxY(_ rect: CGRect) -> CGFloat { rect.maxY }

/// The C name of `CGRect.width`.
public func CGRectGetWidth(_ rect: CGRect) -> CGFloat { rect.width }

/// The C name of `CGRect.height`.
public func CGRectGetHeight(_ rect: CGRect) -> CGFloat { rect.height }

/// The C name of `CGRect.isEmpty`.
public func CGRectIsEmpty(_ rect: CGRect) -> Bool { rect.isEmpty }

/// The C name of `CGRect.isNull`.
public func CGRectIsNull(_ rect: CGRect) -> Bool { rect.isNull }

/// The C name of `CGRect.isInfinite`.
public func CGRectIsInfinite(_ rect: CGRect) -> Bool { rect.isInfinite }

/// The C name of `CGRect.integral`.
public func CGRectIntegral(_ rect: CGRect) -> CGRect { rect.integral }

/// The C name of `CGRect.standardized`.
public func CGRectStandardize(_ rect: CGRect) -> CGRect { rect.standardized }

/// The C name of `CGRect.insetBy(dx:dy:)`.
public func CGRectInset(_ rect: CGRect, _ dx: CGFloat, _ dy: CGFloat) -> CGRect {
    rect.insetBy(dx: dx, dy: dy)
}

/// The C name of `CGRect.offsetBy(dx:dy:)`.
public func CGRectOffset(_ rect: CGRect, _ dx: CGFloat, _ dy: CGFloat) -> CGRect {
    rect.offsetBy(dx: dx, dy: dy)
}

/// The C name of `CGRect.union(_:)`.
public func CGRectUnion(_ rect: CGRect, _ other: CGRect) -> CGRect { rect.union(other) }

/// The C name of `CGRect.intersection(_:)`.
public func CGRectIntersection(_ rect: CGRect, _ other: CGRect) -> CGRect { rect.intersection(other) }

/// The C name of `CGRect.intersects(_:)`.
public func CGRectIntersectsRect(_ rect: CGRect, _ other: CGRect) -> Bool { rect.intersects(other) }

/// The C name of `CGRect.contains(_:)`.
public func CGRectContainsRect(_ rect: CGRect, _ other: CGRect) -> Bool { rect.contains(other) }

/// The C name of `CGRect.contains(_:)`.
public func CGRectContainsPoint(_ rect: CGRect, _ point: CGPoint) -> Bool { rect.contains(point) }

/// The C name of `CGPoint.equalTo(_:)`.
public func CGPointEqualToPoint(_ point: CGPoint, _ other: CGPoint) -> Bool { point.equalTo(other) }

/// The C name of `CGPoint.applying(_:)`.
public func CGPointApplyAffineTransform(_ point: CGPoint, _ transform: CGAffineTransform) -> CGPoint {
    point.applying(transform)
}

/// The C name of `CGSize.equalTo(_:)`.
public func CGSizeEqualToSize(_ size: CGSize, _ other: CGSize) -> Bool { size.equalTo(other) }

/// The C name of `CGSize.applying(_:)`.
public func CGSizeApplyAffineTransform(_ size: CGSize, _ transform: CGAffineTransform) -> CGSize {
    size.applying(transform)
}

/// The C name of `CGRect.equalTo(_:)`.
public func CGRectEqualToRect(_ rect: CGRect, _ other: CGRect) -> Bool { rect.equalTo(other) }

/// The C name of `CGRect.applying(_:)`.
public func CGRectApplyAffineTransform(_ rect: CGRect, _ transform: CGAffineTransform) -> CGRect {
    rect.applying(transform)
}

/// The C name of `CGAffineTransform(rotationAngle:)`.
public func CGAffineTransformMakeRotation(_ angle: CGFloat) -> CGAffineTransform {
    CGAffineTransform(rotationAngle: angle)
}

/// The C name of `CGAffineTransform(scaleX:y:)`.
public func CGAffineTransformMakeScale(_ sx: CGFloat, _ sy: CGFloat) -> CGAffineTransform {
    CGAffineTransform(scaleX: sx, y: sy)
}

/// The C name of `CGAffineTransform(translationX:y:)`.
public func CGAffineTransformMakeTranslation(_ tx: CGFloat, _ ty: CGFloat) -> CGAffineTransform {
    CGAffineTransform(translationX: tx, y: ty)
}

/// The C name of `CGAffineTransform.rotated(by:)`.
public func CGAffineTransformRotate(_ transform: CGAffineTransform, _ angle: CGFloat) -> CGAffineTransform {
    transform.rotated(by: angle)
}

/// The C name of `CGAffineTransform.scaledBy(x:y:)`.
public func CGAffineTransformScale(_ transform: CGAffineTransform, _ sx: CGFloat, _ sy: CGFloat)
    -> CGAffineTransform
{
    transform.scaledBy(x: sx, y: sy)
}

/// The C name of `CGAffineTransform.translatedBy(x:y:)`.
public func CGAffineTransformTranslate(_ transform: CGAffineTransform, _ tx: CGFloat, _ ty: CGFloat)
    -> CGAffineTransform
{
    transform.translatedBy(x: tx, y: ty)
}

/// The C name of `CGAffineTransform.concatenating(_:)`.
public func CGAffineTransformConcat(_ transform: CGAffineTransform, _ other: CGAffineTransform)
    -> CGAffineTransform
{
    transform.concatenating(other)
}

/// The C name of `CGAffineTransform.inverted()`.
public func CGAffineTransformInvert(_ transform: CGAffineTransform) -> CGAffineTransform {
    transform.inverted()
}
#endif
