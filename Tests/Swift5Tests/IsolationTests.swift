import TestSupport
import Testing

// In Swift 5 mode, code outside the main actor may make any view, as it may with SwiftUI.

private func names(_ list: [String]) -> some View { ForEach(list, id: \.self) { Text($0) } }

private func digits() -> some View { ForEach(0..<2) { Text("\($0)") } }

private func part() -> some View { Section("s") { names(["a"]) } }

@MainActor @Test func `ForEach and Section can be made outside the main actor`() {
    let screen = TestScreen(width: 1, height: 4) {
        digits()
        part()
    }
    #expect(screen.lines == ["0", "1", "s", "a"])
}
