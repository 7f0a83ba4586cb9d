extension LayoutNode: @MainActor GuideSource {
    final func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
        if let size = rigidSize, Offer(proposal).isAsWide(as: size) { return size }
        let offer: Offer = question(for: proposal)
        for answer in answers.sizes where answer.offer == offer {
            host.statistics.cacheHits += 1
            return answer.size
        }
        guard isMounted else { return .zero }
        host.statistics.measurements += 1
        answers.trim(inFrame: host.frameNumber)
        let size: CGSize = measure(offer.proposal)
        // A stack asks three questions or more, and growing the array for each costs more than answering it.
        if answers.sizes.isEmpty { answers.sizes.reserveCapacity(4) }
        answers.sizes.append(Answers.Size(offer: offer, size: size))
        return size
    }

    /// The offer under which the answer to a proposal is remembered.
    final func question(for proposal: ProposedViewSize) -> Offer {
        Offer(countsWholeCells ? proposal.floored : proposal)
    }

    /// The answer to every offer that is at least as wide as it, if the node is rigid.
    final var rigidSize: CGSize? {
        if case .unknown = answers.rigidity { learnRigidity() }
        return if case .rigid(let size) = answers.rigidity { size } else { nil }
    }

    private func learnRigidity() {
        guard isMounted, measureRigidity() else { return answers.rigidity = .flexible }
        host.statistics.measurements += 1
        let size: CGSize = measure(.unspecified)
        // An offer of zero hides a view, and so must never count as wide enough.
        answers.rigidity = size.width > 0 ? .rigid(size) : .flexible
    }

    /// Whether the node is laid out inside for `other` just as it is for the offer that it was placed with.
    final func isIndifferent(to other: Offer) -> Bool {
        if other == offer { return true }
        guard case .rigid(let size) = answers.rigidity else { return false }
        return other.isAsWide(as: size) && offer.isAsWide(as: size)
    }

    final func explicitGuide(_ guide: Guide, proposal: ProposedViewSize) -> CGFloat? {
        guard isMounted, !guide.isGeometric || traits.setsGeometricGuides else { return nil }
        let offer: Offer = question(for: proposal)
        for answer in answers.guides where answer.offer == offer && answer.guide == guide {
            return answer.position
        }
        answers.trim(inFrame: host.frameNumber)
        let position: CGFloat? = measureGuide(guide, proposal: offer.proposal)
        answers.guides.append(Answers.GuidePosition(guide: guide, offer: offer, position: position))
        return position
    }

    final func dimensions(in proposal: ProposedViewSize) -> ViewDimensions {
        ViewDimensions(size: sizeThatFits(proposal), guides: self, proposal: proposal)
    }

    final var traits: LayoutTraits {
        if let traits = answers.traits { return traits }
        let traits: LayoutTraits = isMounted ? measureTraits() : LayoutTraits()
        answers.traits = traits
        return traits
    }

    /// Says that the node's answers may have changed. They are checked before the next placement.
    final func invalidateLayout(layoutValuesToo: Bool = false) {
        guard !isNew, isMounted else { return }
        if staleness == .none { host.scheduleRevalidation(of: self) }
        if staleness != .layoutValues { staleness = layoutValuesToo ? .layoutValues : .answers }
    }

    /// Asks the remembered questions again. A change climbs no further than a node that answers as before.
    final func revalidate() {
        let layoutValuesChanged: Bool = staleness == .layoutValues
        let old: Answers = answers
        (answers, staleness) = (Answers(), .none)
        setNeedsPlacement()
        if layoutValuesChanged || !stillGives(old) {
            layoutParent?.childDidChange(layoutValuesToo: layoutValuesChanged)
        }
    }

    private func stillGives(_ old: Answers) -> Bool {
        guard !old.isIncomplete, old.traits == nil || old.traits == traits else { return false }
        if case .rigid(let size) = old.rigidity, rigidSize != size { return false }
        // The latest questions are the likeliest to be asked again, should one of them differ.
        return old.sizes.reversed().allSatisfy { sizeThatFits($0.offer.proposal) == $0.size }
            && old.guides.allSatisfy { explicitGuide($0.guide, proposal: $0.offer.proposal) == $0.position }
    }
}
