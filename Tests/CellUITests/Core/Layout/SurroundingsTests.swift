import TestSupport
import Testing

/// In each of these the view stays where it is, and only the views around it change.
@MainActor struct SurroundingsTests {
    @Test func `onGeometryChange follows the bounds of a named ancestor`() {
        var widths: [CGFloat?] = []
        let screen = TestScreen(width: 40, height: 5) {
            Text("hi")
                .onGeometryChange(for: CGFloat?.self) {
                    $0.bounds(of: .named("box"))?.width
                } action: {
                    widths.append($0)
                }
                .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)
                .coordinateSpace(name: "box")
        }
        screen.resize(width: 30, height: 5)
        #expect(widths == [40, 30])
    }

    @Test func `onGeometryChange follows the safe area`() {
        var insets: [CGFloat] = []
        let screen = TestScreen(width: 40, height: 5) {
            Text("hi")
                .onGeometryChange(for: CGFloat.self) {
                    $0.safeAreaInsets.bottom
                } action: {
                    insets.append($0)
                }
                .safeAreaInset(edge: .bottom, alignment: .leading) {
                    Text("a status line that will wrap soon")
                }
                .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)
        }
        screen.resize(width: 20, height: 5)
        #expect(insets == [1, 2])
    }

    @Test func `a reader in a fixed frame follows its scroll view's bounds`() {
        let screen = TestScreen(width: 40, height: 1) {
            ScrollView {
                GeometryReader { Text("\(Int($0.bounds(of: .scrollView)?.width ?? 0))") }
                    .frame(width: 5, height: 1).frame(maxWidth: .infinity, alignment: .leading)
            }
        }
        screen.resize(width: 30, height: 1)
        #expect(screen.lines == ["30"])
    }

    @Test func `a reader that asks only for its size is left alone`() {
        var runs = 0
        let screen = TestScreen(width: 40, height: 1) {
            GeometryReader { proxy in
                let _ = runs += 1
                Text("\(Int(proxy.size.width))")
            }
            .frame(width: 5, height: 1).frame(maxWidth: .infinity, alignment: .leading).coordinateSpace(
                name: "box")
        }
        screen.resize(width: 30, height: 1)
        #expect(runs == 1)
    }
}
