import TestSupport
import Testing

/// The styles that a layout's sample views are painted with.
@MainActor struct PortedStyleTests {
    private func fill(of view: some View) -> Color? {
        TestScreen(width: 1, height: 1) { view }.cell(x: 0, y: 0).background
    }

    @Test func `a style with shadows paints as it does without`() {
        let green = Color(red: 0, green: 1, blue: 0)
        let shaded = Rectangle().foregroundStyle(
            green.shadow(.inner(radius: 2)).shadow(.drop(color: .gray, radius: 1, y: 1)))
        #expect(fill(of: shaded) == green)
    }

    @Test func `backgrounds follow the background style, which may refer to itself`() {
        let blue = Color(red: 0, green: 0, blue: 1)
        #expect(fill(of: Text("a").background().backgroundStyle(blue)) == blue)
        #expect(
            fill(of: Text("a").background(in: Rectangle()).backgroundStyle(.background).backgroundStyle(blue))
                == blue)
    }

    @Test func `glass is a material under its tint, and the identity glass is nothing`() {
        let blue = Color(red: 0, green: 0, blue: 1)
        let material = fill(of: Text("a").background(.regularMaterial))
        #expect(material != nil)
        #expect(fill(of: Text("a").glassEffect(in: .rect)) == material)
        #expect(fill(of: Text("a").glassEffect(.clear.tint(blue).interactive(), in: .rect)) == blue)
        #expect(fill(of: Text("a").glassEffect(.identity)) == nil)
    }

    @Test func `pages are tabs that show as their numbers`() {
        let screen = TestScreen(width: 6, height: 3) {
            TabView { ForEach(["a", "b"], id: \.self) { Text($0) } }.tabViewStyle(
                .page(indexDisplayMode: .never))
        }
        screen.press(.rightArrow)
        #expect(screen.lines[0] == " 1  2" && screen.lines[2].contains("b"))
    }

    @Test func `colour literals and hues make system colours`() {
        let literal = #colorLiteral(red: 1, green: 0, blue: 0, alpha: 1)
        #expect(Color(literal) == Color(red: 1, green: 0, blue: 0))
        #expect(SystemColor(hue: 0, saturation: 1, brightness: 1, alpha: 1) == literal)
    }

    @Test func `ornament that a terminal lacks changes nothing`() {
        let plain = TestScreen(width: 9, height: 2) {
            List {
                Image(systemName: "star")
                TextField("", text: .constant("a"))
            }
        }
        let adorned = TestScreen(width: 9, height: 2) {
            List {
                Image(systemName: "star").interpolation(.none).symbolVariant(.fill).listRowSeparator(.hidden)
                TextField("", text: .constant("a")).textFieldStyle(.roundedBorder)
                    .textFieldStyle(PlainTextFieldStyle())
            }
            .scrollContentBackground(.hidden).scrollBounceBehavior(.basedOnSize)
        }
        #expect(adorned.lines == plain.lines)
    }

    @Test func `safe area padding pads, and the older title names a screen`() {
        let screen = TestScreen(width: 4, height: 3) {
            NavigationStack {
                Text("a").frame(maxWidth: .infinity, alignment: .leading).safeAreaPadding(.leading, 2)
                    .navigationBarTitle("T")
            }
        }
        #expect(screen.lines == [" T", "────", "  a"])
    }

    @Test func `layouts can be stored, and views chosen, away from the main actor`() {
        let screen = TestScreen(width: 1, height: 2) {
            Shelf.layout {
                Shelf.full.label
                Shelf.empty.label
            }
        }
        #expect(screen.lines == ["F", "─"])
    }
}

private enum Shelf {
    case full, empty

    static let layout = AnyLayout(VStackLayout())

    @ViewBuilder var label: some View {
        if self == .full { Text("F").bold() } else { Divider() }
    }
}
