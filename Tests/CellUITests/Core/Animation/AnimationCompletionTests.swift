import TestSupport
import Testing

@MainActor struct AnimationCompletionTests {
    @Observable final class Model {
        var x: CGFloat = 0
        var text = "a"
        var calls = 0
    }

    struct Mover: View {
        let model: Model

        var body: some View {
            Text(model.text).offset(x: model.x).frame(maxWidth: .infinity, alignment: .leading)
        }
    }

    private let model = Model()
    private let screen: TestScreen

    init() {
        screen = TestScreen(width: 6, height: 1) { [model] in Mover(model: model) }
    }

    @Test func `the completion runs once, in the frame where the animation ends`() {
        withAnimation(.linear(duration: 1)) {
            model.x = 4
        } completion: {
            model.text += "b"
        }
        screen.update()
        screen.advance(by: .milliseconds(500))
        #expect(screen.lines == ["  a"])
        screen.advance(by: .milliseconds(600))
        #expect(screen.lines == ["    ab"])
        screen.advance(by: .seconds(1))
        #expect(model.text == "ab" && !screen.isAnimating)
    }

    @Test func `a later animation in the same frame does not lose it`() {
        withAnimation(.linear(duration: 1)) {
            model.x = 4
        } completion: {
            model.calls += 1
        }
        withAnimation(.linear(duration: 1)) { model.text = "b" }
        screen.update()
        #expect(model.calls == 0)
        screen.advance(by: .seconds(2))
        #expect(model.calls == 1)
    }

    @Test func `with nothing changed it runs at once`() {
        withAnimation(completionCriteria: .removed) {
        } completion: {
            model.calls += 1
        }
        #expect(model.calls == 1)
    }

    @Test func `with nothing to animate it asks for a frame and runs then`() {
        withAnimation(nil) {
            model.x = 4
        } completion: {
            model.calls += 1
        }
        screen.update()
        #expect(screen.isAnimating)
        screen.advance(by: .milliseconds(20))
        #expect(model.calls == 1 && !screen.isAnimating)
    }

    @Test func `an endless animation completes only when it is cut short`() {
        withAnimation(.linear(duration: 1).repeatForever()) {
            model.x = 4
        } completion: {
            model.calls += 1
        }
        screen.update()
        screen.advance(by: .seconds(5))
        #expect(model.calls == 0)
        withAnimation(.linear(duration: 1)) { model.x = 2 }
        screen.update()
        screen.advance(by: .seconds(2))
        #expect(model.calls == 1 && !screen.isAnimating)
    }
}
