import TestSupport
import Testing

/// A binding to an element writes to the element with its id, and nowhere once that is gone.
@MainActor struct ElementBindingTests {
    struct Note: Identifiable {
        let id: Int
        var text: String
    }

    @Observable final class Store {
        var notes = [Note(id: 0, text: "milk"), Note(id: 1, text: "rent"), Note(id: 2, text: "call")]
        var words = ["a", "b", "c"]
        @ObservationIgnored var kept: [String: Binding<String>] = [:]

        @MainActor func keeping(_ text: Binding<String>) -> some View {
            Text(text.wrappedValue).onAppear {
                self.kept[text.wrappedValue] = self.kept[text.wrappedValue] ?? text
            }
        }
    }

    @Bindable var store = Store()

    @Test(arguments: ["identifiable", "key path", "list", "indices"])
    func `a kept binding follows its element, and stops when that is removed`(kind: String) {
        let screen = TestScreen(width: 9, height: 3) {
            switch kind {
            case "identifiable": ForEach($store.notes) { store.keeping($0.text) }
            case "key path": ForEach($store.notes, id: \.id) { store.keeping($0.text) }
            case "list": List($store.notes, id: \.id) { store.keeping($0.text) }
            default:
                Recomputed {
                    ForEach(store.notes.indices, id: \.self) { store.keeping($store.notes[$0].text) }
                }
            }
        }
        store.notes = [store.notes[2], store.notes[1]]
        screen.update()
        store.kept["milk"]?.wrappedValue = "lost"
        store.kept["call"]?.wrappedValue += "!"
        #expect(store.notes.map(\.text) == ["call!", "rent"])
        #expect(store.kept["milk"]?.wrappedValue == "milk")
    }

    @Test func `a binding follows an element whose id it changes`() {
        let screen = TestScreen(width: 9, height: 3) {
            ForEach($store.words, id: \.self) { store.keeping($0) }
        }
        store.kept["b"]?.wrappedValue = "b1"
        store.words.removeFirst()
        screen.update()
        store.kept["b"]?.wrappedValue += "2"
        #expect(store.words == ["b12", "c"])
    }

    @Test func `a row that saves as it disappears does not overwrite its neighbour`() {
        let screen = TestScreen(width: 9, height: 3) {
            ForEach($store.notes) { $note in Text(note.text).onDisappear { note.text = "draft" } }
        }
        store.notes.removeFirst()
        screen.update()
        #expect(store.notes.map(\.text) == ["rent", "call"])
    }

    @Test func `typing in the editor of a deleted element changes no other`() {
        let screen = TestScreen(width: 20, height: 6) {
            NavigationStack {
                List($store.notes) { $note in NavigationLink(note.text) { TextField("", text: $note.text) } }
            }
        }
        screen.press(.return)
        store.notes.removeFirst()
        screen.type("!")
        #expect(store.notes.map(\.text) == ["rent", "call"])
    }
}
