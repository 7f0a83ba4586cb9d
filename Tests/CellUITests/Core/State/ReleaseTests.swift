import Synchronization
import TestSupport
import Testing

@MainActor struct ReleaseTests {
    final class Census: Sendable {
        let living = Atomic(0)
    }

    @Observable final class Tracked {
        let census: Census
        var text = "a"

        init(_ census: Census) {
            self.census = census
            census.living.add(1, ordering: .relaxed)
        }

        deinit { census.living.subtract(1, ordering: .relaxed) }
    }

    @Observable final class Model {
        var generation = 0
        var isShown = true
        var constant = "c"
    }

    /// Gives its model to every kind of modifier that keeps a closure or a value.
    struct Busy: View {
        @State var tracked: Tracked
        @FocusState var isFocused: Bool
        @Environment(Model.self) var model

        var body: some View {
            @Bindable var tracked = tracked
            VStack {
                TextField(model.constant, text: $tracked.text).focused($isFocused).onSubmit {
                    tracked.text = ""
                }
                Text(tracked.text).focusable().onTapGesture { tracked.text = "" }
                    .keyCommand("Clear", key: .escape) { tracked.text = "" }
                KeyHints()
            }
            .defaultFocus($isFocused, true)
            .environment(tracked)
            .onAppear { tracked.text = "b" }
            .onDisappear { tracked.text = "c" }
            .onChange(of: tracked.text) { _ = tracked.text }
        }
    }

    let census = Census()
    let model = Model()
    var living: Int { census.living.load(ordering: .relaxed) }

    private func makeScreen() -> TestScreen {
        TestScreen(width: 10, height: 3) {
            Recomputed { if model.isShown { Busy(tracked: Tracked(census)).id(model.generation) } }
                .environment(model)
        }
    }

    @Test func `a view's model goes with it, after any amount of use`() {
        let screen = makeScreen()
        for generation in 1...50 {
            screen.type("x")
            screen.click(x: 4, y: 1)
            model.generation = generation
            screen.update()
            #expect(living == 1)
        }
        model.isShown = false
        screen.update()
        #expect(living == 0)
    }

    @Test func `a screen takes its views' models with it`() {
        do {
            let screen = makeScreen()
            screen.type("x")
            #expect(living == 1)
        }
        #expect(living == 0)
    }

    /// A node keeps its environment, so a node that an observer kept would keep the tracked value too.
    @Test func `a model that never changes does not keep the views that read it`() {
        struct Reader: View {
            let model: Model
            var body: some View { Text(model.constant) }
        }
        let screen = TestScreen(width: 1, height: 1) {
            Recomputed { Reader(model: model).environment(Tracked(census)).id(model.generation) }
        }
        for generation in 1...200 {
            model.generation = generation
            screen.update()
        }
        #expect(living == 1)
        model.constant = "d"
        screen.update()
        #expect(screen.statistics.bodies == 1)
    }
}
