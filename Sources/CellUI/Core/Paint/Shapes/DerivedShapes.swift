extension Shape {
    /// The part of the outline between two fractions of its length.
    public func trim(from start: CGFloat = 0, to end: CGFloat = 1) -> some Shape {
        TrimmedShape(base: self, amount: AnimatablePair(start, end))
    }

    /// A line along the outline, which takes the foreground style or a `fill`. Its `path` is the line's middle.
    public func stroke(style: StrokeStyle) -> some Shape {
        StrokedShape(base: self, amount: AnimatablePair(style.lineWidth, style.dashPhase), style: style)
    }

    /// A line along the outline, which takes the foreground style or a `fill`. Its `path` is the line's middle.
    public func stroke(lineWidth: CGFloat = 1) -> some Shape {
        stroke(style: StrokeStyle(lineWidth: lineWidth))
    }

    /// The shape turned clockwise, keeping the proportions that it has on the screen.
    public func rotation(_ angle: Angle, anchor: UnitPoint = .center) -> some Shape {
        TransformedShape(base: self, amount: angle.radians, anchor: anchor) { radians, rowHeight in
            CGAffineTransform(scaleX: 1, y: 1 / rowHeight).rotated(by: radians).scaledBy(x: 1, y: rowHeight)
        }
    }

    /// The shape stretched about a point of its frame.
    public func scale(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some Shape {
        TransformedShape(base: self, amount: AnimatablePair(x, y), anchor: anchor) { scale, _ in
            CGAffineTransform(scaleX: scale.first, y: scale.second)
        }
    }

    /// The shape enlarged or shrunk about a point of its frame.
    public func scale(_ scale: CGFloat, anchor: UnitPoint = .center) -> some Shape {
        self.scale(x: scale, y: scale, anchor: anchor)
    }

    /// The shape moved within its frame.
    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some Shape {
        TransformedShape(base: self, amount: AnimatablePair(x, y), anchor: .topLeading) { offset, _ in
            CGAffineTransform(translationX: offset.first, y: offset.second)
        }
    }

    /// The shape moved within its frame.
    public func offset(_ offset: CGSize) -> some Shape { self.offset(x: offset.width, y: offset.height) }

    /// The shape moved within its frame.
    public func offset(_ offset: CGPoint) -> some Shape { self.offset(x: offset.x, y: offset.y) }

    /// The shape with each of its points transformed.
    public func transform(_ transform: CGAffineTransform) -> some Shape {
        TransformedShape(base: self, amount: EmptyAnimatableData(), anchor: .topLeading) { _, _ in transform }
    }

    /// The shape as it would be in a frame of the given size. The room that it takes does not change.
    public func size(width: CGFloat, height: CGFloat) -> some Shape {
        SizedShape(base: self, amount: AnimatablePair(width, height))
    }

    /// The shape as it would be in a frame of the given size. The room that it takes does not change.
    public func size(_ size: CGSize) -> some Shape { self.size(width: size.width, height: size.height) }

    /// Turns the shape. Unlike other views, a shape can be drawn at an angle.
    public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some Shape {
        rotation(angle, anchor: anchor)
    }

    /// Scales the shape. Unlike other views, a shape can be drawn at another size.
    public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some Shape {
        self.scale(scale, anchor: anchor)
    }

    /// Stretches the shape. Unlike other views, a shape can be drawn at another size.
    public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some Shape {
        scale(x: x, y: y, anchor: anchor)
    }
}

/// A shape that changes another by an amount which animates, and takes the same room.
nonisolated protocol DerivedShape: Shape where AnimatableData == AnimatablePair<Base.AnimatableData, Amount> {
    associatedtype Base: Shape
    associatedtype Amount: VectorArithmetic

    var base: Base { get set }
    var amount: Amount { get set }
}

extension DerivedShape {
    var animatableData: AnimatablePair<Base.AnimatableData, Amount> {
        get { AnimatablePair(base.animatableData, amount) }
        set { (base.animatableData, amount) = (newValue.first, newValue.second) }
    }

    func path(in rect: CGRect) -> Path { _outline(in: rect, rowHeight: 1).path }

    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}

struct InsetFigure<Base: Shape>: DerivedShape, InsettableShape {
    var base: Base
    var amount: CGFloat

    func inset(by extra: CGFloat) -> Self { Self(base: base, amount: amount + extra) }

    func _outline(in rect: CGRect, rowHeight: CGFloat) -> _Outline {
        let inner: CGRect = rect.insetBy(dx: amount, dy: amount)
        let remains: Bool = 2 * amount < min(rect.width, rect.height)
        return remains ? base._outline(in: inner, rowHeight: rowHeight) : _Outline(path: Path())
    }
}

private struct TrimmedShape<Base: Shape>: DerivedShape {
    var base: Base
    var amount: AnimatablePair<CGFloat, CGFloat>

    func _outline(in rect: CGRect, rowHeight: CGFloat) -> _Outline {
        var outline: _Outline = base._outline(in: rect, rowHeight: rowHeight)
        outline.path = outline.path.trimmedPath(from: amount.first, to: amount.second, rowHeight: rowHeight)
        return outline
    }
}

private struct StrokedShape<Base: Shape>: DerivedShape {
    var base: Base
    var amount: AnimatablePair<CGFloat, CGFloat>
    let style: StrokeStyle

    func _outline(in rect: CGRect, rowHeight: CGFloat) -> _Outline {
        var shown: StrokeStyle = style
        (shown.lineWidth, shown.dashPhase) = (amount.first, amount.second)
        return _Outline(path: base._outline(in: rect, rowHeight: rowHeight).path, stroke: shown)
    }
}

private struct SizedShape<Base: Shape>: DerivedShape {
    var base: Base
    var amount: AnimatablePair<CGFloat, CGFloat>

    func _outline(in rect: CGRect, rowHeight: CGFloat) -> _Outline {
        let size = CGSize(width: amount.first, height: amount.second)
        return base._outline(in: CGRect(origin: rect.origin, size: size), rowHeight: rowHeight)
    }
}

private struct TransformedShape<Base: Shape, Amount: VectorArithmetic>: DerivedShape {
    var base: Base
    var amount: Amount
    let anchor: UnitPoint
    let transform: (_ amount: Amount, _ rowHeight: CGFloat) -> CGAffineTransform

    func _outline(in rect: CGRect, rowHeight: CGFloat) -> _Outline {
        let x: CGFloat = rect.minX + anchor.x * rect.width
        let y: CGFloat = rect.minY + anchor.y * rect.height
        var outline: _Outline = base._outline(in: rect, rowHeight: rowHeight)
        outline.path = outline.path.applying(
            transform(amount, rowHeight).translatedBy(x: -x, y: -y).concatenating(
                CGAffineTransform(translationX: x, y: y)))
        return outline
    }
}
