/// The device that an app believes it is on: a phone, held upright.
public final class UIDevice: Sendable {
    /// The only device.
    public static let current: UIDevice = UIDevice()

    /// Never posted.
    public static let orientationDidChangeNotification: Notification.Name =
        Notification.Name("UIDeviceOrientationDidChangeNotification")

    /// Always `phone`, to agree with the compact size class.
    public var userInterfaceIdiom: UIUserInterfaceIdiom { .phone }
    /// Always `portrait`.
    public var orientation: UIDeviceOrientation { .portrait }
    /// "Terminal".
    public var model: String { "Terminal" }
    /// The same as `model`.
    public var name: String { model }
}

/// A kind of device.
public enum UIUserInterfaceIdiom: Sendable {
    /// UIKit's kinds.
    case unspecified, phone, pad, tv, carPlay, mac, vision
}

/// How a device is held.
public enum UIDeviceOrientation: Sendable {
    /// UIKit's orientations.
    case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown

    /// Whether the device is upright or upside down.
    public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
    /// Whether the device is on its side.
    public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
}

/// Haptic feedback, which has no effect.
public class UIFeedbackGenerator {
    /// Creates a generator.
    public init() {}

    /// Has no effect.
    public func prepare() {}
}

/// The feel of a bump, which has no effect.
public final class UIImpactFeedbackGenerator: UIFeedbackGenerator {
    /// The strength of a bump.
    public enum FeedbackStyle: Sendable {
        /// UIKit's strengths.
        case light, medium, heavy, soft, rigid
    }

    /// Creates a generator.
    public convenience init(style: FeedbackStyle) {
        self.init()
    }

    /// Has no effect.
    public func impactOccurred(intensity: CGFloat = 1) {}
}

/// The feel of a success or a failure, which has no effect.
public final class UINotificationFeedbackGenerator: UIFeedbackGenerator {
    /// What happened.
    public enum FeedbackType: Sendable {
        /// UIKit's outcomes.
        case success, warning, error
    }

    /// Has no effect.
    public func notificationOccurred(_ type: FeedbackType) {}
}

/// The feel of a changed selection, which has no effect.
public final class UISelectionFeedbackGenerator: UIFeedbackGenerator {
    /// Has no effect.
    public func selectionChanged() {}
}
