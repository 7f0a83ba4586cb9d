import CellSwiftUI
import TestSupport
import Testing

/// UIKit's singletons answer for one window, so these run one at a time.
@MainActor @Suite(.serialized) struct ApplicationTests {
    @Test func `the screen is the window, in points, and a view follows it`() {
        struct Sized: View {
            var body: some View {
                Text("\(Int(UIScreen.main.bounds.width))x\(Int(UIScreen.main.bounds.height))")
            }
        }
        let screen = TestScreen(width: 20, height: 3) { Sized().iOSApplication() }
        #expect(screen.elements.map(\.label) == ["160x48"])
        screen.resize(width: 10, height: 1)
        #expect(screen.elements.map(\.label) == ["80x16"])
    }

    @Test func `the pasteboard copies, and an opened address goes to openURL`() throws {
        var opened: [URL] = []
        let screen = TestScreen(width: 4, height: 1) {
            Text("a").iOSApplication().environment(
                \.openURL,
                OpenURLAction {
                    opened.append($0)
                    return .handled
                })
        }
        let url = try #require(URL(string: "https://example.com"))
        UIPasteboard.general.string = "copied"
        UIApplication.shared.open(url)
        #expect(screen.clipboard == "copied" && opened == [url])
    }

    @Test func `a path with one round corner leaves the others square`() {
        let rect = CGRect(x: 0, y: 0, width: 40, height: 40)
        let path = Path(
            UIBezierPath(
                roundedRect: rect, byRoundingCorners: .topRight, cornerRadii: CGSize(width: 20, height: 20)
            ).cgPath)
        #expect(path.contains(CGPoint(x: 1, y: 1)) && !path.contains(CGPoint(x: 39, y: 1)))
    }

    @Test func `a predicate matches the whole of a string`() {
        let predicate = NSPredicate(format: "SELF MATCHES %@", "a+|b")
        #expect(["aa", "ab", "b\n", "B"].map(predicate.evaluate) == [true, false, false, false])
    }

    @Test func `a wrapped page control follows its state`() {
        struct Dots: UIViewRepresentable {
            @Binding var page: Int

            func makeUIView(context: Context) -> UIPageControl { UIPageControl() }

            func updateUIView(_ control: UIPageControl, context: Context) {
                (control.numberOfPages, control.currentPage) = (3, page)
            }
        }
        struct Pager: View {
            @State private var page = 0

            var body: some View { Dots(page: $page).keyCommand("Next", key: "n") { page += 1 } }
        }
        let screen = TestScreen(width: 5, height: 1) { Pager() }
        screen.press("n")
        #expect(screen.lines == ["○ ● ○"])
    }

    @Test func `a length of time is written as a clock or in words`() {
        let formatter = DateComponentsFormatter()
        formatter.allowedUnits = [.hour, .minute, .second]
        #expect([3909, 65.9].map(formatter.string(from:)) == ["1:05:09", "1:05"])
        (formatter.allowedUnits, formatter.zeroFormattingBehavior) = ([.minute, .second], .pad)
        #expect([3909, 5].map(formatter.string(from:)) == ["65:09", "00:05"])
        formatter.unitsStyle = .full
        #expect(formatter.string(from: 125)?.filter(\.isNumber) == "25")
    }

    @Test func `a colour gives its components, and a date its distance`() {
        var (red, alpha): (CGFloat, CGFloat) = (0, 0)
        UIColor(Color(red: 1, green: 0, blue: 0, opacity: 0.5)).getRed(
            &red, green: nil, blue: nil, alpha: &alpha)
        #expect(red == 1 && alpha == 0.5)
        let (formatter, now) = (RelativeDateTimeFormatter(), Date())
        formatter.locale = Locale(identifier: "en_US")
        #expect(formatter.localizedString(for: now - 7200, relativeTo: now) == "2 hours ago")
    }
}
