extension LayoutSubviews {
    /// Draws a line between two subviews, by a short way round the others. Call it in `placeSubviews`.
    ///
    ///     for (one, next) in zip(subviews, subviews.dropFirst()) { subviews.connect(one, to: next) }
    ///
    /// Lines follow their subviews in an animation. Two that share an end may merge, as in `├` or `┼`. Where two only
    /// cross, one passes over the other, as in `─│─`. Nothing is drawn if a subview is hidden or walled in.
    public func connect(
        _ source: LayoutSubview, to target: LayoutSubview, style: ConnectorStyle = ConnectorStyle()
    ) {
        owner.requestConnector(from: source.node.identity, to: target.node.identity, route: nil, style: style)
    }

    /// Draws a line between two subviews, along a route of your own. Call it in `placeSubviews`.
    ///
    /// - Parameters:
    ///   - source: The subview that the line comes from.
    ///   - target: The subview that it goes to.
    ///   - route: The line's corners, in the coordinates of the bounds, from a point inside `source` to one inside
    ///     `target`. Each stands for the cell that it is in. Between two that are not in line, the route goes across
    ///     and then up or down. It is not drawn where it is inside any subview.
    ///   - style: The line's characters, colour and arrowheads.
    public func connect(
        _ source: LayoutSubview, to target: LayoutSubview, along route: [CGPoint],
        style: ConnectorStyle = ConnectorStyle()
    ) {
        owner.requestConnector(
            from: source.node.identity, to: target.node.identity,
            route: isScaled ? route.map(pointScale.cells) : route, style: style)
    }

    /// Records a ``LayoutIssue`` against the layout, for a mistake in its arguments that it has worked around.
    ///
    /// - Parameters:
    ///   - kind: The sort of mistake.
    ///   - problem: What is wrong, with no full stop.
    ///   - remedy: A sentence that says what to do about it.
    public func report(_ kind: LayoutIssue.Kind, problem: String, remedy: String) {
        owner.reportIssue(kind, problem: problem, remedy: remedy)
    }
}

/// The way from nonisolated `Layout` code to its container, as `SubviewAccess` is to a subview.
protocol ContainerAccess: AnyObject, Sendable {
    func requestConnector(
        from source: ObjectIdentifier, to target: ObjectIdentifier, route: [CGPoint]?, style: ConnectorStyle)
    func reportIssue(_ kind: LayoutIssue.Kind, problem: String, remedy: String)
}

extension ContainerNode: @preconcurrency ContainerAccess {
    final func requestConnector(
        from source: ObjectIdentifier, to target: ObjectIdentifier, route: [CGPoint]?, style: ConnectorStyle
    ) {
        // A layout also places its subviews as a trial, to find its guides.
        guard isPlacing else { return }
        if connectors == nil { connectors = Connectors() }
        connectors?.requests.append(
            Connectors.Request(source: source, target: target, route: route, style: style))
    }

    final func reportIssue(_ kind: LayoutIssue.Kind, problem: String, remedy: String) {
        guard isMounted else { return }
        host.report(LayoutIssue(kind: kind, layout: name, problem: problem, remedy: remedy))
    }
}
