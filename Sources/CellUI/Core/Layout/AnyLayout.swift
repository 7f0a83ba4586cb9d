/// A layout of any type. Switching it keeps the subviews and their state, and can be animated.
public struct AnyLayout: Layout {
    /// The wrapped layout's cache.
    public struct Cache {
        fileprivate var layoutType: Any.Type
        fileprivate var value: Any
    }

    private var base: any Layout

    /// Hides the type of `layout`.
    public init(_ layout: some Layout) {
        base = (layout as? AnyLayout)?.base ?? layout
    }

    var baseType: any Layout.Type { type(of: base) }

    /// The wrapped layout's animatable data.
    public var animatableData: _AnyAnimatableData {
        get { _AnyAnimatableData(of: base) }
        set { base = newValue.applied(to: base) }
    }

    /// Makes the wrapped layout's cache.
    public func makeCache(subviews: Subviews) -> Cache {
        Cache(layoutType: type(of: base), value: base.makeCache(subviews: subviews))
    }

    /// Updates the cache, or makes a new one if the wrapped layout is now of another type.
    public func updateCache(_ cache: inout Cache, subviews: Subviews) {
        guard cache.layoutType == type(of: base) else { return cache = makeCache(subviews: subviews) }
        func call<Base: Layout>(_ base: Base) {
            base.withCache(&cache, subviews) { base.updateCache(&$0, subviews: subviews) }
        }
        call(base)
    }

    /// The wrapped layout's spacing.
    public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing {
        func call<Base: Layout>(_ base: Base) -> ViewSpacing {
            base.withCache(&cache, subviews) { base.spacing(subviews: subviews, cache: &$0) }
        }
        return call(base)
    }

    /// The wrapped layout's size.
    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize {
        func call<Base: Layout>(_ base: Base) -> CGSize {
            base.withCache(&cache, subviews) {
                base.sizeThatFits(proposal: proposal, subviews: subviews, cache: &$0)
            }
        }
        return call(base)
    }

    /// Has the wrapped layout place the subviews.
    public func placeSubviews(
        in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
    ) {
        func call<Base: Layout>(_ base: Base) {
            base.withCache(&cache, subviews) {
                base.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &$0)
            }
        }
        call(base)
    }

    /// The wrapped layout's horizontal guide.
    public func explicitAlignment(
        of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat? {
        func call<Base: Layout>(_ base: Base) -> CGFloat? {
            base.withCache(&cache, subviews) {
                base.explicitAlignment(
                    of: guide, in: bounds, proposal: proposal, subviews: subviews, cache: &$0)
            }
        }
        return call(base)
    }

    /// The wrapped layout's vertical guide.
    public func explicitAlignment(
        of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat? {
        func call<Base: Layout>(_ base: Base) -> CGFloat? {
            base.withCache(&cache, subviews) {
                base.explicitAlignment(
                    of: guide, in: bounds, proposal: proposal, subviews: subviews, cache: &$0)
            }
        }
        return call(base)
    }
}

// As in SwiftUI, so that one can be a `static let` in Swift 6. A layout's methods all take subviews, which exist
// only on the main actor.
extension AnyLayout: @unchecked Sendable {}

extension AnyLayout: NamedLayout, CustomEquivalence {
    var name: String { typeName(type(of: base)) }

    func isEquivalent(to other: AnyLayout) -> Bool {
        func matches<Base: Layout>(_ base: Base) -> Bool {
            guard let otherBase = other.base as? Base else { return false }
            return Base.equivalence?.holds(base, otherBase) == true
        }
        return matches(base)
    }
}

extension Layout {
    /// Lends out this layout's cache from an erased one. A caller may hand over the cache of another type.
    fileprivate func withCache<Result>(
        _ erased: inout AnyLayout.Cache, _ subviews: Subviews, _ work: (inout Cache) -> Result
    ) -> Result {
        let stored: Any = exchange(&erased.value, with: ())
        var cache: Cache =
            (erased.layoutType == Self.self ? (consume stored) as? Cache : nil)
            ?? makeCache(subviews: subviews)
        defer { erased = AnyLayout.Cache(layoutType: Self.self, value: cache) }
        return work(&cache)
    }
}
