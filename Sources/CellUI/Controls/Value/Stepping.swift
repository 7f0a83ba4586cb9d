extension Strideable {
    /// The value one step up or down, kept within `bounds` and within what the type can hold. A step's sign
    /// is ignored. It is nil if there is nowhere to go.
    func stepped(by step: Stride, up: Bool, in bounds: ClosedRange<Self>?) -> Self? {
        guard step.magnitude > 0 else { return nil }
        guard isOrdered else { return bounds?.lowerBound }
        var next: Self = moved(by: step, up: up)
        if let bounds { next = Swift.min(Swift.max(next, bounds.lowerBound), bounds.upperBound) }
        return (up ? next > self : next < self) ? next : nil
    }

    /// False for NaN.
    private var isOrdered: Bool { self == self }

    private func moved(by step: Stride, up: Bool) -> Self {
        if let integer = self as? any FixedWidthInteger, let step = step as? Int {
            return integer.saturating(by: step.magnitude, up: up) as? Self ?? self
        }
        let next: Self = advanced(by: (step > 0) == up ? step : -step)
        return (next as? any BinaryFloatingPoint)?.tidied as? Self ?? next
    }
}

extension FixedWidthInteger {
    fileprivate func saturating(by distance: UInt, up: Bool) -> Self {
        let room = Magnitude(truncatingIfNeeded: up ? .max &- self : self &- .min)
        guard distance < room else { return up ? .max : .min }
        return up ? self &+ Self(truncatingIfNeeded: distance) : self &- Self(truncatingIfNeeded: distance)
    }
}

extension BinaryFloatingPoint {
    /// The number without the error that adding tenths leaves, so that 0.2 and 0.1 make 0.3.
    var tidied: Self {
        let digits: Int = Self.significandBitCount * 3 / 10
        guard isFinite, let short = Double(String(format: "%.\(digits)g", Double(self))) else { return self }
        return self != rounded() && abs(Self(short) - self) <= 4 * ulp ? Self(short) : self
    }
}

extension KeyPress {
    /// 1 or -1 for a key that raises or lowers a value: an arrow across, plus or minus.
    func adjustment(in direction: LayoutDirection) -> Int? {
        guard isTyping else { return stepAcross(in: direction) }
        return key == "+" || key == "=" ? 1 : key == "-" ? -1 : nil
    }
}
