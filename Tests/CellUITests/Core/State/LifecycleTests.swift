import TestSupport
import Testing

@MainActor struct LifecycleTests {
    @Observable final class Model {
        var number = 0
        var isShown = true
        @ObservationIgnored var log: [String] = []
    }

    let model = Model()

    private func screen(width: Int = 10, @ViewBuilder _ content: @escaping () -> some View) -> TestScreen {
        TestScreen(width: width, height: 2) { Recomputed(content: content) }
    }

    private func logged(_ view: some View, _ name: String = "") -> some View {
        view.onAppear { model.log.append("+" + name) }.onDisappear { model.log.append("-" + name) }
    }

    private func waitForLog(count: Int) async {
        for _ in 0..<2000 where model.log.count < count { try? await Task.sleep(for: .milliseconds(1)) }
    }

    private func logUntilCancelled(_ name: String) async {
        model.log.append("start \(name)")
        // Other tests can keep the main actor for minutes, and this must end only by being cancelled.
        try? await Task.sleep(for: .seconds(86_400))
        model.log.append("cancel \(name)")
    }

    @Test func `a view appears once however often it is redrawn, and disappears when removed`() {
        let screen = screen { if model.isShown { logged(Text("\(model.number)")) } }
        model.number = 100
        screen.resize(width: 5, height: 1)
        #expect(model.log == ["+"])
        model.isShown = false
        screen.update()
        #expect(model.log == ["+", "-"])
    }

    @Test func `what onAppear changes is in the first frame`() {
        let screen = screen(width: 1) { Text("\(model.number)").onAppear { model.number = 7 } }
        #expect(screen.lines == ["7", ""])
    }

    @Test func `a group appears once, and not again when its members change`() {
        let screen = screen {
            logged(
                Group {
                    if model.isShown { Text("a") } else { Text("b") }
                    ForEach(0..<model.number, id: \.self) { Text("\($0)") }
                })
        }
        (model.isShown, model.number) = (false, 2)
        screen.update()
        #expect(model.log == ["+"])
    }

    @Test func `content with no subviews yet appears, so that it can load them`() {
        let screen = screen(width: 1) {
            ForEach(0..<model.number, id: \.self) { Text("\($0)") }.onAppear { model.number += 2 }
        }
        #expect(screen.lines == ["0", "1"])
    }

    @Test func `a subview that its layout hides has not appeared`() {
        let screen = screen {
            ViewThatFits {
                HStack { logged(Text("a long one"), "long") }
                HStack { logged(Text("short"), "short") }
            }
        }
        #expect(model.log == ["+long"])
        screen.resize(width: 6, height: 1)
        #expect(model.log == ["+long", "-long", "+short"])
    }

    @Test func `a subview that is offered nothing has not appeared`() {
        _ = screen { logged(Text("a")).frame(width: 0, height: 0) }
        #expect(model.log == [])
    }

    @Test func `a new id makes the view disappear and appear`() {
        let screen = screen { logged(Text("a")).id(model.number) }
        model.number = 1
        screen.update()
        #expect(model.log == ["+", "-", "+"])
    }

    @Test func `views disappear when the screen is released`() {
        _ = screen { logged(Text("a")) }
        #expect(model.log == ["+", "-"])
    }

    @Test func `onChange runs in each of its forms, and initially only when asked`() {
        let screen = screen {
            let number = model.number
            Text("a")
                .onChange(of: number) { old, new in model.log.append("\(old)>\(new)") }
                .onChange(of: number, initial: true) { model.log.append("now \(number)") }
                .onChange(of: number) { [number] new in model.log.append("was \(number) is \(new)") }
        }
        #expect(model.log == ["now 0"])
        model.number = 1
        screen.update()
        model.number = 1
        screen.update()
        #expect(model.log.dropFirst().sorted() == ["0>1", "now 1", "was 0 is 1"])
    }

    @Test func `an onChange that keeps changing its own value is reported and ends`() {
        let screen = screen { Text("a").onChange(of: model.number, initial: true) { model.number += 1 } }
        #expect(screen.issues.map(\.kind) == [.endlessUpdate])
    }

    @Test func `a task starts once for a group, survives redraws and is cancelled on removal`() async {
        let screen = screen {
            if model.isShown {
                Group {
                    Text("\(model.number)")
                    Text("b")
                }
                .task { await logUntilCancelled("it") }
            }
        }
        model.number = 1
        screen.update()
        await waitForLog(count: 1)
        #expect(model.log == ["start it"])
        model.isShown = false
        screen.update()
        await waitForLog(count: 2)
        #expect(model.log == ["start it", "cancel it"])
    }

    @Test func `a new id cancels the task and starts another`() async {
        let screen = screen {
            let number = model.number
            Text("a").task(id: number) { await logUntilCancelled("\(number)") }
        }
        await waitForLog(count: 1)
        model.number = 1
        screen.update()
        await waitForLog(count: 3)
        #expect(model.log.sorted() == ["cancel 0", "start 0", "start 1"])
        withExtendedLifetime(screen) {}
    }

    @Test func `a task sets state with no await`() async {
        struct Loader: View {
            let model: Model
            @State var text = "…"

            var body: some View {
                Text(text).task {
                    text = "!"
                    model.log.append("done")
                }
            }
        }
        let screen = TestScreen(width: 1, height: 1) { Loader(model: model) }
        await waitForLog(count: 1)
        screen.update()
        #expect(screen.lines == ["!"])
    }
}
