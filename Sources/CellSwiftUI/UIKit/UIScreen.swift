import Synchronization

/// The terminal's window, as the screen of an iOS device.
public final class UIScreen: Observable, Sendable {
    /// The only screen.
    public static let main: UIScreen = UIScreen()

    private let registrar: ObservationRegistrar = ObservationRegistrar()
    private let size: Mutex<CGSize> = Mutex(UIScreen.sizeAtLaunch)

    /// The window in points, 8 to a column and 16 to a row. A view that reads this follows a resize.
    public var bounds: CGRect {
        registrar.access(self, keyPath: \.bounds)
        return CGRect(origin: .zero, size: size.withLock { $0 })
    }

    /// The same as `bounds`.
    public var nativeBounds: CGRect { bounds }

    /// One pixel to a point.
    public var scale: CGFloat { 1 }

    func resize(to newSize: CGSize) {
        guard size.withLock({ $0 != newSize }) else { return }
        registrar.withMutation(of: self, keyPath: \.bounds) { size.withLock { $0 = newSize } }
    }

    /// Apps keep the screen's size in constants, which are made before there is a window.
    private static var sizeAtLaunch: CGSize {
        var window = winsize()
        _ = ioctl(STDIN_FILENO, UInt(TIOCGWINSZ), &window)
        let (columns, rows): (UInt16, UInt16) = window.ws_col > 0 ? (window.ws_col, window.ws_row) : (80, 24)
        return CGSize(
            width: CGFloat(columns) * PointScale.iOS.width, height: CGFloat(rows) * PointScale.iOS.height)
    }
}

/// The terminal's window. It has no notch, so its safe area is all of it.
public final class UIWindow: Sendable {
    /// The screen's bounds.
    public var bounds: CGRect { screen.bounds }
    /// The screen's bounds.
    public var frame: CGRect { screen.bounds }
    /// The only screen.
    public var screen: UIScreen { .main }
    /// Zero on every side.
    public var safeAreaInsets: UIEdgeInsets { .zero }
    /// Always true.
    public var isKeyWindow: Bool { true }

    /// Setting it has no effect: the terminal's theme is the user's.
    public var overrideUserInterfaceStyle: UIUserInterfaceStyle {
        get { .unspecified }
        set {}
    }
}

/// The app's only scene.
public class UIScene: Hashable, @unchecked Sendable {
    /// Whether a scene is in use.
    public enum ActivationState: Sendable {
        /// UIKit's states. The scene is always in the first.
        case foregroundActive, foregroundInactive, background, unattached
    }

    /// Always `foregroundActive`. Read `scenePhase` to follow the app's state.
    public var activationState: ActivationState { .foregroundActive }

    /// Whether the two are the same object.
    public static func == (left: UIScene, right: UIScene) -> Bool { left === right }

    /// Hashes the object's identity.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}

/// The scene that holds the window.
public final class UIWindowScene: UIScene, @unchecked Sendable {
    /// The only window.
    public let windows: [UIWindow] = [UIWindow()]
    /// The only window.
    public var keyWindow: UIWindow? { windows.first }
    /// The only screen.
    public var screen: UIScreen { .main }
}

/// Lengths in from the four sides.
public struct UIEdgeInsets: Equatable, Sendable {
    /// One side's length.
    public var top: CGFloat
    /// One side's length.
    public var left: CGFloat
    /// One side's length.
    public var bottom: CGFloat
    /// One side's length.
    public var right: CGFloat

    /// Creates the insets.
    public init(top: CGFloat = 0, left: CGFloat = 0, bottom: CGFloat = 0, right: CGFloat = 0) {
        (self.top, self.left, self.bottom, self.right) = (top, left, bottom, right)
    }

    /// No insets.
    public static var zero: UIEdgeInsets { UIEdgeInsets() }
}
