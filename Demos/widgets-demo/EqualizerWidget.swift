import CellUI

/// The whole screen, laid out by hand. The presets go beside the faders where there is room, and else below.
final class EqualizerWidget: Widget {
    private static let panelWidth: CGFloat = 26

    private let title: LabelWidget = LabelWidget("Equalizer")
    private let size: LabelWidget = LabelWidget()
    private let note: LabelWidget = LabelWidget(
        "The faders are widgets, placed by hand in layoutSubviews. The presets are a declarative flow in a "
            + "HostingWidget. Resize the window to see them both adapt.")
    private let keys: LabelWidget = LabelWidget("↑↓ Level  Tab Next  q Quit")
    private let faders: [FaderWidget]
    private let presets: HostingWidget

    override init() {
        let model = Equalizer()
        faders = Equalizer.bands.indices.map { FaderWidget(band: $0, of: model) }
        presets = HostingWidget { PresetsPanel(model: model) }
        super.init()
        title.isBold = true
        for label in [size, note, keys] { label.textColor = .secondary }
        for widget in [title, size] + faders + [presets, note, keys] { addSubview(widget) }
        model.onChange = { [weak self] in
            for fader in self?.faders ?? [] { fader.showLevel() }
        }
    }

    override func sizeThatFits(_ size: CGSize) -> CGSize { size }

    override func layoutSubviews() {
        layOutBars()
        let content: CGRect = bounds.inset(by: EdgeInsets(top: 1, leading: 1, bottom: 1, trailing: 1))
        let isWide: Bool = content.width >= EqualizerWidget.panelWidth + 42
        let rest: CGRect = isWide ? layOutPanel(atSideOf: content) : layOutPanel(atBottomOf: content)
        spread(faders, along: .horizontal, spacing: rest.width >= 47 ? 1 : 0, in: rest)
    }

    private func layOutBars() {
        size.text = "\(Int(bounds.width))x\(Int(bounds.height))"
        for label in [title, size, keys] {
            label.sizeToFit(width: bounds.width - 2, height: 1, constraints: .maxSize)
        }
        title.align(.topLeft, withSuperviewPosition: .topLeft, offset: CGSize(width: 1, height: 0))
        size.align(.topRight, withSuperviewPosition: .topRight, offset: CGSize(width: -1, height: 0))
        keys.align(.bottomLeft, withSuperviewPosition: .bottomLeft, offset: CGSize(width: 1, height: 0))
        size.isHidden = size.frame.minX <= title.frame.maxX
        keys.isHidden = bounds.height < 2
    }

    /// Returns the part of `area` that is left.
    private func layOutPanel(atSideOf area: CGRect) -> CGRect {
        let width: CGFloat = EqualizerWidget.panelWidth
        presets.sizeToFit(width: width, constraints: .fixedWidth)
        presets.align(.topRight, with: size, .bottomRight)
        let room: CGFloat = area.maxY - presets.frame.maxY - 1
        note.sizeToFit(width: width - 4, height: room, constraints: .wrap)
        note.align(.topCenter, with: presets, .bottomCenter, offset: CGSize(width: 0, height: 1))
        presets.isHidden = presets.frame.height > area.height
        note.isHidden = room < 1
        return area.inset(by: EdgeInsets(top: 0, leading: 0, bottom: 0, trailing: width + 1))
    }

    /// Returns the part of `area` that is left. The faders come first in a window too small for both.
    private func layOutPanel(atBottomOf area: CGRect) -> CGRect {
        presets.sizeToFit(width: area.width, constraints: .fixedWidth)
        presets.align(.bottomLeft, with: keys, .topLeft)
        presets.isHidden = area.height - presets.frame.height < 5
        note.isHidden = true
        let taken: CGFloat = presets.isHidden ? 0 : presets.frame.height
        return area.inset(by: EdgeInsets(top: 0, leading: 0, bottom: taken, trailing: 0))
    }
}
