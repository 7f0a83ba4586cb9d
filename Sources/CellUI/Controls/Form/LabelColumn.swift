extension View {
    /// Gives the labels of the controls stacked in this view one width, so that the controls line up.
    func labelColumn() -> some View { wrapped(in: LabelColumnNode.self, ()) }

    /// Tells the labels in this view that they start some cells in, so that their controls still line up.
    func labelsIndented(by cells: CGFloat) -> some View {
        transformEnvironment(\.labelIndent) { $0 += cells }
    }
}

extension EnvironmentValues {
    private struct LabelIndentKey: EnvironmentKey {
        static var defaultValue: CGFloat { 0 }
    }

    fileprivate var labelIndent: CGFloat {
        get { self[LabelIndentKey.self] }
        set { self[LabelIndentKey.self] = newValue }
    }
}

/// A row with a label.
@MainActor protocol LabelColumnMember: TwoLayerNode {
    var idealLabelWidth: CGFloat { get }
}

/// Knows the widest label below it. Rows join as they are measured, and are measured again in the same frame if
/// the widest has changed.
final class LabelColumnNode: PassThroughNode, ModifierNode {
    private var members: [ObjectIdentifier: any LabelColumnMember] = [:]
    private var widest: CGFloat = 0
    private var needsMeasuring: Bool = false

    func configure(_: Void) {}

    /// The column that `row` is in. Rows beside other views, or inside another row, are in none.
    static func around(_ row: LayoutNode) -> LabelColumnNode? {
        for node in row.ancestry.dropFirst() {
            if let column = node as? LabelColumnNode { return column }
            // The class is asked first, since a cast to a protocol is slow for each new type.
            if node is TwoLayerNode, node is any LabelColumnMember { return nil }
            if let container = node as? ContainerNode, container.properties.stackOrientation != .vertical {
                return nil
            }
        }
        return nil
    }

    /// How far in the control of a row `width` cells wide starts. Labels get no more than half of the form.
    func indent(for row: any LabelColumnMember, in width: CGFloat) -> CGFloat {
        let key = ObjectIdentifier(row)
        if members.updateValue(row, forKey: key) == nil {
            row.onUnmount { [weak self] in self?.setNeedsMeasuring() }
            setNeedsMeasuring()
        }
        let inset: CGFloat = inset(of: row)
        let column: CGFloat = max(widest, row.idealLabelWidth + inset) + 2
        return min(column, ((width + inset) / 2).rounded(.down)) - inset
    }

    func setNeedsMeasuring() {
        guard isMounted, !exchange(&needsMeasuring, with: true) else { return }
        host.afterLayout { [weak self] in self?.measureLabels() }
    }

    private func inset(of row: LayoutNode) -> CGFloat {
        row.environment.labelIndent - environment.labelIndent
    }

    private func measureLabels() {
        needsMeasuring = false
        members = members.filter { $0.value.isMounted && LabelColumnNode.around($0.value) === self }
        let width: CGFloat = members.values.reduce(0) { max($0, $1.idealLabelWidth + inset(of: $1)) }
        guard exchange(&widest, with: width) != width else { return }
        for row in members.values { row.invalidateLayout() }
    }
}
