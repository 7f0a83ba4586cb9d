import CellUI

/// Takes every key, Ctrl-C too, and prints the characters when Ctrl-D ends it.
struct KeyLog: View {
    @State private var presses: [KeyPress] = []
    @Environment(\.quit) private var quit

    var body: some View {
        Text("keys \(presses.count)").onKeyPress { press in
            if press.key == "d", press.modifiers == .control {
                print("typed " + presses.map(\.characters).joined() + ".")
                quit()
            }
            presses.append(press)
            return .handled
        }
    }
}

/// Its title is the text's first line.
struct TextBox: View {
    let text: String

    var body: some View {
        Text(text).frame(width: 20, alignment: .leading)
            .border(title: String(text.prefix { !$0.isNewline }))
            .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)
    }
}

/// Each way in which a string becomes cells.
struct StringViews: View {
    let string: String

    var body: some View {
        VStack {
            Text(string)
            Text("").frame(width: 60).border(title: string)
            TextField("", text: .constant(string))
            TextField("", text: .constant(""), prompt: Text(string))
            TextEditor(text: .constant(string))
            KeyHints()
        }
        .keyCommand(string, key: "k", modifiers: .option) {}
    }
}

struct Styles: View {
    var body: some View {
        VStack {
            Text("theme").foregroundStyle(.red)
            Text("bright").foregroundStyle(Color(paletteIndex: 10))
            Text("palette").foregroundStyle(Color(paletteIndex: 45))
            Text("direct").foregroundStyle(Color(red: 1, green: 130.0 / 255, blue: 0))
            Text("paper").background(Color(red: 0, green: 0, blue: 100.0 / 255))
            Text("bold").bold()
            Text("dim").dim()
            Text("italic").italic()
            Text("underline").underline()
            Text("strikethrough").strikethrough()
        }
    }
}

struct Decorations: View {
    var body: some View {
        Text("see ") + Text("manual").link(URL(string: "https://example.com/a")!)
        Text("typo").underline(pattern: .curly, color: .red)
    }
}

struct Submission: View {
    @State private var text = ""
    @Environment(\.quit) private var quit

    var body: some View {
        TextField("Name", text: $text).onSubmit {
            print("submitted \(text)")
            quit()
        }
    }
}

struct Reports: View {
    @State private var note = ""
    @Environment(\.appearsActive) private var appearsActive

    var body: some View {
        Text(appearsActive ? "here" : "XXXX")
        Text(note).onPasteTruncated { note = "dropped:\($0)" }
    }
}

struct EarlyTrap: View {
    var body: some View { Text(CommandLine.arguments[99]) }
}

struct SchemeName: View {
    @Environment(\.colorScheme) private var scheme

    var body: some View { Text(scheme == .light ? "light" : "dark").dim() }
}

/// Changes the whole window in each of 300 frames, whether or not anyone is looking.
struct Stream: View {
    @State private var step = 0

    var body: some View {
        VStack {
            Text(step == 300 ? "finished" : "........")
            ForEach(0..<20, id: \.self) { row in
                Text(String(repeating: "\((step + row * row) % 97) ", count: 50))
            }
        }
        .onKeyPress("g") {
            step = 1
            return .handled
        }
        .task(id: step) {
            if step == 300 { _ = FileManager.default.createFile(atPath: "finished", contents: Data()) }
            if (1..<300).contains(step) { step += 1 }
        }
    }
}

struct Slide: View {
    @State private var isAcross = false

    var body: some View {
        Text("slider").frame(maxWidth: .infinity, alignment: isAcross ? .trailing : .leading)
            .onKeyPress("g") {
                withAnimation(.linear(duration: 0.5)) { isAcross.toggle() }
                return .handled
            }
    }
}

struct ForgetfulLayout: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {}
}

private struct QuittingOnQ: ViewModifier {
    @Environment(\.quit) private var quit

    func body(content: Content) -> some View {
        content.onKeyPress("q") {
            quit()
            return .handled
        }
    }
}

extension View {
    func quittingOnQ() -> some View { modifier(QuittingOnQ()) }
}
