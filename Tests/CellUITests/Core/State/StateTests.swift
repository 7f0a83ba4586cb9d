import TestSupport
import Testing

@MainActor struct StateTests {
    @Observable final class Model {
        var left = 0
        var right = 0
        var name = ""
        var ids = [1, 2, 3]
    }

    struct Counter: View {
        let id: Int
        @State var count = 0

        var body: some View { Text("\(id):\(count)").onTapGesture { count += 1 } }
    }

    struct Side: View {
        let side: KeyPath<Model, Int>
        @Environment(Model.self) var model

        var body: some View { Text("\(model[keyPath: side])") }
    }

    let model = Model()

    @Test func `only the body that read a changed property runs`() {
        let screen = TestScreen(width: 3, height: 1) {
            HStack {
                Side(side: \.left)
                Side(side: \.right)
            }
            .environment(model)
        }
        model.right = 5
        screen.update()
        #expect(screen.lines == ["0 5"])
        #expect(screen.statistics.bodies == 1)
        model.name = "unread"
        screen.update()
        #expect(screen.statistics.bodies == 0)
    }

    @Test func `a view that only passes a binding on does not run when it changes`() {
        struct Owner: View {
            @State var count = 0
            var body: some View {
                Reader(count: $count).onKeyPress("+") {
                    count += 1
                    return .handled
                }
            }
        }
        struct Reader: View {
            @Binding var count: Int
            var body: some View { Text("\(count)") }
        }
        let screen = TestScreen(width: 1, height: 1) { Owner() }
        screen.press("+")
        #expect(screen.lines == ["1"])
        #expect(screen.statistics.bodies == 1)
    }

    @Test func `a child whose inputs are the same does not run with its parent`() {
        struct Child: View {
            @Binding var name: String
            var body: some View { Text(name) }
        }
        struct Parent: View {
            @Bindable var model: Model
            var body: some View {
                Text("\(model.left)")
                Child(name: $model.name)
            }
        }
        let screen = TestScreen(width: 1, height: 2) { Parent(model: model) }
        model.left = 1
        screen.update()
        #expect(screen.statistics.bodies == 1)
        model.name = "n"
        screen.update()
        #expect(screen.statistics.bodies == 1)
        #expect(screen.lines == ["1", "n"])
    }

    @Test func `an optional model is nil until an ancestor gives one, and follows its replacement`() {
        struct Optional: View {
            @Environment(Model.self) var model: Model?
            var body: some View { Text(model.map { "\($0.left)" } ?? "-") }
        }
        let other = Model()
        other.left = 9
        let screen = TestScreen(width: 1, height: 2) {
            Optional()
            Recomputed { Optional().environment(model.right == 0 ? model : other) }
        }
        #expect(screen.lines == ["-", "0"])
        model.right = 1
        screen.update()
        #expect(screen.lines == ["-", "9"])
    }

    @Test func `state follows identity through reordering, and ends with it`() {
        let screen = TestScreen(width: 3, height: 3) {
            Recomputed { ForEach(model.ids, id: \.self) { Counter(id: $0) } }
        }
        screen.click(x: 0, y: 0)
        screen.click(x: 0, y: 1)
        model.ids = [3, 1]
        screen.update()
        model.ids = [2, 3, 1]
        screen.update()
        #expect(screen.lines == ["2:0", "3:0", "1:1"])
    }

    @Test func `duplicate ids are reported, and every row is shown`() {
        let screen = TestScreen(width: 3, height: 3) {
            Recomputed { ForEach(model.ids, id: \.self) { Counter(id: $0) } }
        }
        for ids in [[1, 1, 2], [2, 1, 1], [1, 1, 1]] {
            model.ids = ids
            screen.update()
            #expect(screen.lines == ids.map { "\($0):0" })
        }
        #expect(Set(screen.issues.map(\.kind)) == [.duplicateID])
    }

    @Test func `an id in a report cannot send the terminal a command`() {
        let id = "a\u{1B}]0;title\u{7}\nb"
        let screen = TestScreen(width: 3, height: 3) { ForEach([id, id], id: \.self) { _ in Text("x") } }
        #expect(screen.issues.map { $0.description.contains("a␛]0;title␇␊b") } == [true])
    }

    @Test func `state written by a body is reported and does not loop`() {
        struct Restless: View {
            @State var count = 0
            var body: some View {
                count += 1
                return Text("\(count)")
            }
        }
        let screen = TestScreen(width: 3, height: 1) { Restless() }
        #expect(screen.issues.map(\.kind) == [.stateChangedDuringUpdate])
        screen.update()
        #expect(screen.statistics.bodies == 0)
    }

    @Test func `two bodies that keep changing each other's model are reported`() {
        struct Chaser: View {
            let model: Model
            let (read, written): (KeyPath<Model, Int>, ReferenceWritableKeyPath<Model, Int>)
            var body: some View {
                model[keyPath: written] = model[keyPath: read] + 1
                return Text("a")
            }
        }
        let screen = TestScreen(width: 3, height: 2) {
            Chaser(model: model, read: \.left, written: \.right)
            Chaser(model: model, read: \.right, written: \.left)
        }
        #expect(screen.issues.map(\.kind) == [.endlessUpdate])
    }

    @Test func `a model changed on another thread is shown`() async {
        nonisolated(unsafe) let shared = model
        let screen = TestScreen(width: 4, height: 1) { Side(side: \.left).environment(model) }
        await Task.detached { for number in 1...1000 { shared.left = number } }.value
        screen.update()
        #expect(screen.lines == ["1000"])
    }

    @Test func `an unwrapped binding does not bring back a value that was set to nil`() throws {
        var stored: Int? = 1
        let unwrapped = try #require(Binding(Binding(get: { stored }, set: { stored = $0 })))
        unwrapped.wrappedValue = 2
        #expect(stored == 2)
        stored = nil
        unwrapped.wrappedValue = 3
        #expect(stored == nil)
    }
}
