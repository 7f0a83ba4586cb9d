import TestSupport

/// A view's size and the frames of its probes "a" to "f", as `[x, y, width, height]` from its top left.
///
/// The parity tests compare these with SwiftUI's. Those that credit MetalUI use figures recorded on macOS by
/// the probes in `docs/probes/` of github.com/mburger89/MetalUI; the views are restated with colours and
/// frames, with SwiftUI's 8-point defaults written out and `fixedSize` standing for a nil proposal. Those that
/// credit objc.io use the widths in its articles.
@MainActor struct MeasuredLayout {
    let size: [CGFloat]
    let frames: [String: [CGFloat]]

    init(offering width: Int, _ height: Int, @ViewBuilder content: () -> some View) {
        let view = content()
        let screen = TestScreen(width: width, height: height) { view.probe("root") }
        let root = screen.frame(of: "root") ?? .null
        size = [root.width, root.height]
        frames = ["a", "b", "c", "d", "e", "f"].reduce(into: [:]) { frames, name in
            frames[name] = screen.frame(of: name).map {
                [$0.minX - root.minX, $0.minY - root.minY, $0.width, $0.height]
            }
        }
    }
}
