/// Shows one of several views. Switching discards the old one's state.
class SwitchNode: Node {
    private var branch: Int = 0

    /// A branch must always come with the same type of view.
    final func show(_ view: some View, branch newBranch: Int) {
        guard !isNew, newBranch != branch else {
            branch = newBranch
            return setContent(view)
        }
        branch = newBranch
        replaceContent(with: view)
    }

    /// Takes each type of view as a branch.
    final func show(erased view: any View) {
        show(view, branch: Int(bitPattern: ObjectIdentifier(type(of: view))))
    }

    final func replaceContent(with view: some View) {
        children.removeLast().unmount()
        setContent(view)
        subviewsDidChange()
    }
}
