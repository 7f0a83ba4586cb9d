extension Widget {
    /// Puts `widget` in front of the other subviews, taking it from wherever it was.
    public func addSubview(_ widget: Widget) {
        insertSubview(widget, at: subviews.count)
    }

    /// Puts `widget` at a position among the subviews, taking it from wherever it was.
    ///
    /// An index out of range means the nearer end. A widget cannot go inside itself: that is refused, and a
    /// ``LayoutIssue`` is recorded.
    public func insertSubview(_ widget: Widget, at index: Int) {
        guard !isShown(inside: widget) else {
            return report(
                .widgetCycle, about: widget, problem: "would end up inside itself, so it was not added",
                remedy: "Do not add a widget to itself or to one of its descendants.")
        }
        let isNew: Bool = widget.superview !== self
        // Otherwise a `layoutSubviews` that makes sure of a subview would ask for itself again.
        guard isNew || subviews[min(max(index, 0), subviews.count - 1)] !== widget else { return }
        let movesWhole: Bool =
            widget.superview != nil && node.flatMap { widget.node?.canMove(to: $0) } == true
        if isNew, !movesWhole {
            widget.removeFromSuperview()
            widget.node?.remove()
        }
        widget.superview?.subviews.removeAll { $0 === widget }
        widget.superview?.setNeedsLayout()
        subviews.insert(widget, at: min(max(index, 0), subviews.count))
        setNeedsLayout()
        node?.setNeedsRearranging()
        guard isNew else { return }
        widget.superview = self
        if let node {
            if movesWhole { widget.node?.move(to: node) } else { node.mountSubview(widget) }
        } else if overridesEnvironment {
            widget.propagateEnvironmentOutsideWindow()
        }
        for presenter in widget.presenters { presenter.node.setNeedsPlacement() }
    }

    /// Takes the widget out of its superview. The views that it hosts keep their state, in case it is added again.
    public func removeFromSuperview() {
        guard let superview else { return }
        superview.subviews.removeAll { $0 === self }
        self.superview = nil
        superview.setNeedsLayout()
        node?.remove()
        if superview.overridesEnvironment { propagateEnvironmentOutsideWindow() }
        for presenter in presenters { presenter.node.setNeedsPlacement() }
    }

    /// Whether this widget is `widget` or lies anywhere under it.
    public func isDescendant(of widget: Widget) -> Bool { lineage.contains { $0 === widget } }

    /// This widget, then each of its ancestors.
    var lineage: some Sequence<Widget> { sequence(first: self) { $0.superview } }

    /// Whether this is a descendant of `widget`, perhaps by way of the views that it hosts.
    private func isShown(inside widget: Widget) -> Bool {
        isDescendant(of: widget) || widget.node.map { node?.isBuilt(inside: $0) } == true
    }
}
