/// A long-lived piece of the interface that sizes and places its subviews by hand, as a `UIView` does.
///
///     final class Banner: Widget {
///         private let title = LabelWidget("Hello")
///
///         override init() {
///             super.init()
///             addSubview(title)
///         }
///
///         override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: size.width, height: 3) }
///
///         override func layoutSubviews() {
///             title.sizeToFit(bounds.size, constraints: .maxSize)
///             title.align(.center, withSuperviewPosition: .center)
///         }
///     }
///
/// Show one with ``WidgetView``. It can also be measured and laid out outside any window.
@MainActor open class Widget {
    /// The widget that holds this one.
    public internal(set) weak var superview: Widget?

    /// The widgets inside this one, back to front, which is also the order that Tab visits them in.
    public internal(set) var subviews: [Widget] = []

    /// What stands for this widget in a window. The node holds the widget, and clears this when it ends.
    weak var node: WidgetNode?

    /// The nodes of the `WidgetView`s that were given this widget. One of them shows it.
    var presenters: [Presenter] = []
    var layoutState: LayoutState = LayoutState()
    var environmentState: EnvironmentState = EnvironmentState()
    var wantsFocus: Bool = false
    var removedContent: RemovedContent?

    /// Mistakes made outside a window, which are reported when the widget enters one.
    var unreportedIssues: [LayoutIssue] = []

    /// The declarative content of a label or a hosting widget.
    var hosted: HostedContent? {
        didSet { hostedContentDidChange() }
    }

    private var contentOffset: CGPoint = .zero

    /// Creates a widget with an empty frame.
    public init() {}

    // MARK: Geometry

    /// The widget's place and size, in its superview's `bounds`. A negative length becomes zero.
    public var frame: CGRect = .zero {
        didSet {
            frame.size = CGSize(width: max(frame.size.width, 0), height: max(frame.size.height, 0))
            guard frame.origin != oldValue.origin || frame.size != oldValue.size else { return }
            if frame.size != oldValue.size { setNeedsLayout() }
            superview?.node?.subviewDidMove()
            for presenter in presenters { presenter.node.widgetFrameDidChange() }
        }
    }

    /// The widget's area in its own coordinates. Moving the origin scrolls the content.
    ///
    /// Changing the size keeps the top left corner in place, where UIKit keeps the centre.
    public var bounds: CGRect {
        get { CGRect(origin: contentOffset, size: frame.size) }
        set {
            frame.size = newValue.size
            guard newValue.origin != contentOffset else { return }
            contentOffset = newValue.origin
            setNeedsLayout()
            setNeedsDisplay()
        }
    }

    /// The middle of `frame`.
    public var center: CGPoint {
        get { CGPoint(x: frame.origin.x + frame.size.width / 2, y: frame.origin.y + frame.size.height / 2) }
        set {
            frame.origin = CGPoint(
                x: newValue.x - frame.size.width / 2, y: newValue.y - frame.size.height / 2)
        }
    }

    /// Whether subviews are cut off at the widget's edges. Its own drawing always is.
    public var clipsToBounds: Bool = false {
        didSet { if clipsToBounds != oldValue { node?.setNeedsRearranging() } }
    }

    /// Whether the widget and its subviews are left undrawn and take no input. A hidden widget keeps its frame
    /// and its state, and a pending layout waits until it is shown.
    public var isHidden: Bool = false {
        didSet { if isHidden != oldValue { node?.layoutParent?.setNeedsPlacement() } }
    }

    // MARK: Layout

    /// The size that the widget would like within `size`. It must change nothing, and may answer more.
    ///
    /// A length of `.greatestFiniteMagnitude` is unconstrained. The default answer is the current size.
    open func sizeThatFits(_ size: CGSize) -> CGSize { frame.size }

    /// Sets the frames of the subviews. Do not call it: call ``setNeedsLayout()``.
    open func layoutSubviews() {}

    /// Called when the widget enters a window, and whenever ``environment`` changes.
    open func environmentDidChange() {}

    // MARK: Drawing

    /// Draws the widget's own cells, behind its subviews, in the coordinates of `bounds`.
    ///
    /// It is called whenever some of the widget's rows are painted, so it should change nothing.
    open func draw(in context: DrawingContext) {}

    /// Has the widget drawn again in the next frame.
    public func setNeedsDisplay() {
        node?.setNeedsPaint()
    }

    // MARK: Input

    /// Whether the widget and its subviews take input. If not, clicks go to what lies behind them.
    public var isUserInteractionEnabled: Bool = true {
        didSet { if isUserInteractionEnabled != oldValue { node?.setNeedsPlacement() } }
    }

    /// Whether Tab or a click can give this widget the focus. False by default.
    open var canBecomeFocused: Bool { false }

    /// Where in `bounds` the terminal's cursor goes while this widget has the focus. Nil hides it.
    open var caret: CGPoint? { nil }

    /// Called after ``isFocused`` changes. The widget is drawn again without being asked.
    open func focusDidChange() {}

    /// Offers a key that the focused view, which is this widget or is inside it, has not yet used.
    ///
    /// Like `onKeyPress`, a widget with nothing focusable in it hears the keys that everything else leaves.
    open func handleKeyPress(_ press: KeyPress) -> KeyPress.Result { .ignored }

    /// Offers pasted text while the focus is on or inside this widget.
    open func handlePaste(_ text: String) -> KeyPress.Result { .ignored }

    /// Offers a mouse event that the subviews under the pointer have not used. The widget that handles a press
    /// gets the drags and the release that follow it.
    open func handleMouse(_ event: MouseEvent) -> KeyPress.Result { .ignored }
}
