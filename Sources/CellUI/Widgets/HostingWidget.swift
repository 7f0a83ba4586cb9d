/// Shows any view, and so any control, inside a widget.
///
/// It answers the view's size, with `.greatestFiniteMagnitude` read as a nil proposal, and tells its ancestors
/// when that size changes. The view is offered the widget's bounds and centred in them. It inherits the
/// environment, and its state lasts as long as the widget and the ``WidgetView`` that shows it.
public final class HostingWidget: Widget {
    /// Hosts `content`, which runs again like a body when a model or binding that it read changes.
    public init(@ViewBuilder content: @escaping @MainActor () -> some View) {
        super.init()
        setContent(content)
    }

    /// Replaces the content. If its type is the same, its state is kept.
    public func setContent(@ViewBuilder _ content: @escaping @MainActor () -> some View) {
        hosted = HostedContent(view: AnyView(ClosureView(input: (), makeBody: content)), anchor: .center)
    }

    /// The size of the view, given `size`.
    override public func sizeThatFits(_ size: CGSize) -> CGSize { hostedSize(fitting: size) }
}

/// A view that a widget shows, and where it goes in bounds that are larger than it.
struct HostedContent {
    let view: AnyView
    let anchor: UnitPoint
}

extension Widget {
    func hostedSize(fitting size: CGSize) -> CGSize {
        func offer(_ length: CGFloat) -> CGFloat? { length.isUnconstrained ? nil : max(length, 0) }
        let proposal = ProposedViewSize(
            width: offer(size.width), height: offer(size.height))
        guard let node, let content = node.content else {
            return hosted?.view.sizeOutsideWindow(proposal, environment: currentEnvironment) ?? .zero
        }
        node.revalidateContent()
        return content.sizeThatFits(proposal)
    }

    func hostedContentDidChange() {
        guard let node else { return invalidateIntrinsicContentSize() }
        node.updateContent()
    }
}

extension View {
    /// Builds the view just to measure it. It is never placed and no frame runs, so it never appears.
    func sizeOutsideWindow(_ proposal: ProposedViewSize, environment: EnvironmentValues) -> CGSize {
        let top = Node(host: ViewHost())
        top.scope.values = environment
        defer {
            top.unmount()
            top.host.close()
        }
        return top.reconcile(layer: nil, with: stacked).sizeThatFits(proposal)
    }
}
