/// Applies one modifier to a view that may give any number of subviews, by wrapping each as it is asked for.
///
/// Its first child is the modified view, and the rest are the wrappers.
final class WrapperListNode: Node {
    private var wrapperType: WrapperNode.Type = WrapperNode.self
    private var configure: (WrapperNode) -> Void = { _ in }
    private var wrappers: [ObjectIdentifier: WrapperNode] = [:]

    var content: Node { children[0] }

    func update(content: some View, wrapper: WrapperNode.Type, configure: @escaping (WrapperNode) -> Void) {
        wrapperType = wrapper
        self.configure = configure
        setContent(content)
        for wrapper in children.dropFirst() { configure(unsafeDowncast(wrapper, to: WrapperNode.self)) }
    }

    override var subviewCount: Int { content.subviewCount }

    override func subview(at index: Int) -> LayoutNode { wrapper(around: content.subview(at: index)) }

    override func appendSubviews(to list: inout [LayoutNode]) {
        let start: Int = list.count
        content.appendSubviews(to: &list)
        for index in start..<list.count { list[index] = wrapper(around: list[index]) }
    }

    override func subviewsDidChange() {
        discardUnusedWrappers()
        super.subviewsDidChange()
    }

    override func subviewOffset(of child: Node) -> Int {
        child === content ? 0 : unsafeDowncast(child, to: WrapperNode.self).child.subviewIndex(in: content)
    }

    override func subviewIndex(ofID id: AnyHashable, near hint: Int) -> Int? {
        content.subviewIndex(ofID: id, near: hint)
    }

    override func release(_ child: Node, wasShown: Bool) {
        guard child !== content else { return }
        let subview: LayoutNode = unsafeDowncast(child, to: WrapperNode.self).child
        wrappers[ObjectIdentifier(subview)] = nil
        children.removeAll { $0 === child }
        child.unmount()
        subview.layoutParent = nil
        subview.parent?.release(subview, wasShown: wasShown)
    }

    /// Unmounts the wrappers whose subviews are gone.
    private func discardUnusedWrappers() {
        for (key, wrapper) in wrappers where !wrapper.child.isAwake {
            wrappers[key] = nil
            wrapper.unmount()
        }
        children.removeAll { !$0.isMounted }
    }

    private func wrapper(around subview: LayoutNode) -> WrapperNode {
        if let wrapper = wrappers[ObjectIdentifier(subview)] { return wrapper }
        let wrapper: WrapperNode = wrapperType.init(parent: self)
        configure(wrapper)
        wrapper.wrap(subview)
        wrapper.finishMounting()
        wrappers[ObjectIdentifier(subview)] = wrapper
        children.append(wrapper)
        return wrapper
    }
}
