import CellUI

/// One band: a bar that it draws itself, between two labels. It takes the focus, the arrows and the mouse.
final class FaderWidget: Widget {
    /// Middle tones, which read on dark and light backgrounds.
    private static let colors: [Color] = [204, 209, 179, 72, 74, 140].map { Color(paletteIndex: $0) }
    private static let eighths: [Character] = Array(" ▁▂▃▄▅▆▇")

    private let model: Equalizer
    private let band: Int
    private let value: LabelWidget = LabelWidget()
    private let caption: LabelWidget = LabelWidget()

    private var level: Int { model.levels[band] }
    private var color: Color { FaderWidget.colors[band] }

    /// The cells inside the border and between the labels.
    private var track: CGRect {
        let margin: CGFloat = bounds.width >= 7 ? 2 : 1
        return bounds.inset(by: EdgeInsets(top: 2, leading: margin, bottom: 2, trailing: margin))
    }

    init(band: Int, of model: Equalizer) {
        (self.band, self.model) = (band, model)
        super.init()
        clipsToBounds = true
        caption.text = Equalizer.bands[band]
        addSubview(value)
        addSubview(caption)
        showLevel()
    }

    func showLevel() {
        value.text = level > 6 ? "+\(level - 6)" : "\(level - 6)"
        setNeedsDisplay()
    }

    override func layoutSubviews() {
        let inside: CGRect = bounds.inset(by: EdgeInsets(top: 1, leading: 1, bottom: 1, trailing: 1))
        for label in [value, caption] {
            label.sizeToFit(width: inside.width, height: 1, constraints: .maxSize)
        }
        distribute([.widget(value), .flexible(), .widget(caption)], along: .vertical, in: inside)
        value.isHidden = inside.height < 2
        caption.isHidden = inside.height < 1
    }

    override func draw(in context: DrawingContext) {
        if isFocused {
            context.stroke(bounds, with: color, border: .heavy)
        } else {
            context.stroke(bounds, with: .secondary, border: .rounded)
        }
        let height: CGFloat = track.height * CGFloat(level) / CGFloat(Equalizer.range.upperBound)
        let whole: CGFloat = height.rounded(.down)
        let bar = CGRect(x: track.minX, y: track.maxY - whole, width: track.width, height: whole)
        // The colour closes the gaps that some fonts leave between blocks, and the blocks show without colour.
        context.fill(bar, with: color)
        context.fill(bar, repeating: "█", with: color)
        guard height > whole else { return }
        let cap = CGRect(x: bar.minX, y: bar.minY - 1, width: bar.width, height: 1)
        context.fill(cap, repeating: FaderWidget.eighths[Int((height - whole) * 8)], with: color)
    }

    override var canBecomeFocused: Bool { true }

    override func focusDidChange() {
        caption.isBold = isFocused
    }

    override func handleKeyPress(_ press: KeyPress) -> KeyPress.Result {
        guard press.key == .upArrow || press.key == .downArrow else { return .ignored }
        model.setLevel(level + (press.key == .upArrow ? 1 : -1), ofBand: band)
        return .handled
    }

    override func handleMouse(_ event: MouseEvent) -> KeyPress.Result {
        switch event.action {
        case .scroll(_, let rows):
            model.setLevel(level - rows, ofBand: band)
        case .press(.left) where track.contains(event.location), .drag(.left):
            let share: CGFloat = (track.maxY - event.location.y) / max(track.height, 1)
            model.setLevel(Int((share * CGFloat(Equalizer.range.upperBound)).rounded()), ofBand: band)
        default:
            return .ignored
        }
        return .handled
    }
}
