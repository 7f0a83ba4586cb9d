import CellUI

/// The label at one value of an axis.
///
/// A `centered` one goes halfway to the next value. The other arguments place a label more finely than cells can,
/// and have no effect.
public struct AxisValueLabel<Content: View>: AxisMark {
    /// For the engine.
    public let _parts: [_AxisPart]

    /// Shows a view.
    public init(
        centered: Bool? = nil, anchor: UnitPoint? = nil, multiLabelAlignment: Alignment? = nil,
        collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
        orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
        verticalSpacing: CGFloat? = nil, @ViewBuilder content: () -> Content
    ) {
        _parts = [_AxisPart(kind: .view(AnyView(VStack(content: content))), isCentered: centered)]
    }
}

extension AxisValueLabel where Content == Text {
    /// Shows the value as the chart sees fit.
    public init(
        centered: Bool? = nil, anchor: UnitPoint? = nil, multiLabelAlignment: Alignment? = nil,
        collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
        orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
        verticalSpacing: CGFloat? = nil
    ) {
        _parts = [_AxisPart(kind: .text(nil), isCentered: centered)]
    }

    /// Shows a string.
    public init(
        _ title: some StringProtocol, centered: Bool? = nil, anchor: UnitPoint? = nil,
        multiLabelAlignment: Alignment? = nil,
        collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
        orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
        verticalSpacing: CGFloat? = nil
    ) {
        let text = String(title)
        _parts = [_AxisPart(kind: .text { _ in text }, isCentered: centered)]
    }

    /// Shows a literal, whose interpolations may have formats.
    @_disfavoredOverload public init(
        _ title: LocalizedStringKey, centered: Bool? = nil, anchor: UnitPoint? = nil,
        multiLabelAlignment: Alignment? = nil,
        collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
        orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
        verticalSpacing: CGFloat? = nil
    ) {
        self.init(centered: centered) { Text(title) }
    }

    /// Shows the value in a format.
    public init<Format: FormatStyle>(
        format: Format, centered: Bool? = nil, anchor: UnitPoint? = nil,
        multiLabelAlignment: Alignment? = nil,
        collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
        orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
        verticalSpacing: CGFloat? = nil
    ) where Format.FormatInput: Plottable, Format.FormatOutput == String {
        _parts = [_AxisPart(kind: .text { $0.formatted(format) }, isCentered: centered)]
    }
}
