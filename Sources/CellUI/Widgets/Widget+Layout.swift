extension Widget {
    struct LayoutState {
        /// Nil unless a layout is pending. Otherwise, how many layouts in a row, each asking for the next, led
        /// to the request. Asking a descendant does not count, since that alone cannot go round in a circle.
        var pendingRound: Int? = 0
        var isRunning: Bool = false
    }

    /// The most rounds that layouts may ask of one another. It is below the window's limit on passes, so that
    /// the report can name the widget.
    private static var roundLimit: Int { 16 }

    /// The innermost `layoutSubviews` that is running.
    private static var running: (widget: Widget, round: Int)?

    /// Asks for one call of ``layoutSubviews()`` before the next frame, however often it is called.
    ///
    /// Widgets that keep asking for this while they lay out are stopped, and a ``LayoutIssue`` is recorded.
    public func setNeedsLayout() {
        var round: Int = 0
        if let running = Widget.running {
            round = running.round + (superview?.isDescendant(of: running.widget) == true ? 0 : 1)
            guard round < Widget.roundLimit else { return running.widget.reportEndlessLayout() }
        }
        layoutState.pendingRound = max(layoutState.pendingRound ?? 0, round)
        node?.setNeedsPlacement()
    }

    /// Runs the pending layouts of this widget and its descendants now, parents first.
    public func layoutIfNeeded() {
        node?.revalidateContent()
        while layOutPendingSubtree() {}
    }

    /// Says that ``sizeThatFits(_:)`` may now answer differently, so that the ancestors lay out again. That
    /// includes the stacks and layouts around a ``WidgetView``.
    public func invalidateIntrinsicContentSize() {
        for widget in lineage {
            if widget !== self { widget.setNeedsLayout() }
            widget.node?.measurements = MeasurementCache()
            for presenter in widget.presenters { presenter.node.invalidateLayout() }
        }
    }

    /// Runs `layoutSubviews` if that is pending, and returns whether it was.
    @discardableResult
    func layOutIfPending() -> Bool {
        guard !layoutState.isRunning, let round = layoutState.pendingRound.take() else { return false }
        let outer: (widget: Widget, round: Int)? = exchange(&Widget.running, with: (self, round))
        layoutState.isRunning = true
        layoutSubviews()
        layoutState.isRunning = false
        Widget.running = outer
        return true
    }

    /// The answer to a declarative parent. A widget that takes all of an unconstrained length is infinitely
    /// flexible there, and like a colour it has an ideal length of 10.
    func answer(to proposal: ProposedViewSize) -> CGSize {
        var question: CGSize = .unconstrained
        for axis in Axis.allCases {
            if let length = proposal[axis], !length.isUnconstrained { question[axis] = max(length, 0) }
        }
        var size: CGSize = sizeThatFits(question)
        for axis in Axis.allCases {
            size[axis] =
                size[axis].isUnconstrained && question[axis].isUnconstrained
                ? proposal.filled[axis] : max(size[axis], 0)
        }
        return size
    }

    private func layOutPendingSubtree() -> Bool {
        var hasRun: Bool = layOutIfPending()
        for subview in subviews where subview.layOutPendingSubtree() { hasRun = true }
        return hasRun
    }

    private func reportEndlessLayout() {
        report(
            .endlessUpdate, problem: "kept invalidating the layout from layoutSubviews, so it was stopped",
            remedy: "Do not call setNeedsLayout there, and change bounds or subviews only when they differ.")
    }
}

extension CGFloat {
    /// Whether a length means "no limit", even after insets were taken off it or it was shared out.
    var isUnconstrained: Bool { self >= .maxLength }
}

extension CGSize {
    static var unconstrained: CGSize {
        CGSize(width: CGFloat.greatestFiniteMagnitude, height: .greatestFiniteMagnitude)
    }
}
