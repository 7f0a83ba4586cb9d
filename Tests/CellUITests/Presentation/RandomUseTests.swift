import TestSupport
import Testing

/// Drives a screen that has every kind of column, popup and row action with random input.
@MainActor struct RandomUseTests {
    struct Everything: View {
        @State private var names = (0..<12).map { "row \($0)" }
        @State private var selection: Set<String> = []
        @State private var query = ""
        @State private var date = Date(timeIntervalSince1970: 0)
        @State private var color = Color.red
        @State private var shown = [false, false, false]

        var body: some View {
            NavigationSplitView {
                List(selection: $selection) { rows { NavigationLink($0, value: $0) } }
                    .searchable(text: $query).searchSuggestions { Text("one").searchCompletion("1") }
                    .toolbar { EditButton() }
            } content: {
                List {
                    rows { name in NavigationLink(name) { Text(name).contextMenu { Button("Nothing") {} } } }
                }
            } detail: {
                Form {
                    DatePicker("Date", selection: $date)
                    ColorPicker("Colour", selection: $color)
                    Toggle("Popover", isOn: $shown[0]).popover(isPresented: $shown[0]) {
                        List { rows { Text($0) } }
                    }
                    Toggle("Cover", isOn: $shown[1]).fullScreenCover(isPresented: $shown[1]) {
                        Toggle("Cover", isOn: $shown[1])
                    }
                    Toggle("Inspector", isOn: $shown[2])
                    rows { Text($0) }
                }
                .inspector(isPresented: $shown[2]) {
                    DatePicker("", selection: $date).datePickerStyle(.graphical)
                }
            }
        }

        private func rows(@ViewBuilder _ row: @escaping (String) -> some View) -> some View {
            ForEach(names, id: \.self) { name in
                row(name).badge(name.count).swipeActions { Button("Copy") { names.append("row \(UUID())") } }
            }
            .onDelete { names.remove(atOffsets: $0) }
            .onMove { names.move(fromOffsets: $0, toOffset: $1) }
        }
    }

    @Test(arguments: 0..<2) func `no input traps, loops or leaves a stale cell`(seed: Int) {
        var random = SeededGenerator(seed: seed)
        var size = (width: 100, height: 20)
        let screen = TestScreen(width: size.width, height: size.height) {
            if seed.isMultiple(of: 2) { Everything() } else { Everything().iOSConventions() }
        }
        let keys: [KeyEquivalent] = [
            .tab, .tab, .return, .escape, .upArrow, .downArrow, .downArrow, .leftArrow, .rightArrow, .delete,
            .pageDown, "1", "+", "/",
        ]
        for step in 0..<150 {
            let (x, y) = (
                Int.random(in: 0...size.width, using: &random),
                Int.random(in: 0...size.height, using: &random)
            )
            switch Int.random(in: 0..<16, using: &random) {
            case 0:
                size = (
                    [1, 30, 79, 80, 120].randomElement(using: &random)!,
                    [1, 8, 20].randomElement(using: &random)!
                )
                screen.resize(width: size.width, height: size.height)
            case 1...3: screen.click(x: x, y: y)
            case 4: screen.rightClick(x: x, y: y)
            case 5: screen.scroll(x: x, y: y, down: x % 3 - 1)
            case 6:
                screen.press(
                    x.isMultiple(of: 2) ? .upArrow : .downArrow,
                    modifiers: y.isMultiple(of: 2) ? .option : .shift)
            default: screen.press(keys.randomElement(using: &random)!)
            }
            // A resize to the same size paints everything again.
            let before = screen.picture
            screen.resize(width: size.width, height: size.height)
            guard screen.picture == before, !screen.issues.contains(where: { $0.kind == .endlessUpdate })
            else {
                Issue.record("step \(step): \(screen.issues)\n\(before)\n\(screen.picture)")
                return
            }
        }
    }
}
