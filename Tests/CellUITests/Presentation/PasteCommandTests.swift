import TestSupport
import Testing

#if !canImport(Darwin)
@MainActor struct PasteCommandTests {
    @Test func `a paste that no field takes goes to the command for text`() {
        var log: [String] = []
        let screen = TestScreen(width: 8, height: 2) {
            VStack {
                Button("a") {}.onPasteCommand(of: [.png]) { _ in log.append("picture") }
                TextField("b", text: .constant(""))
            }
            .onPasteCommand(of: [.text]) {
                $0.first?.loadObject(ofClass: String.self) { text, _ in log.append(text ?? "") }
            }
        }
        screen.paste("é\r\n1")
        screen.press(.tab)
        screen.paste("typed")
        #expect(log == ["é\n1"])
    }
}
#endif
