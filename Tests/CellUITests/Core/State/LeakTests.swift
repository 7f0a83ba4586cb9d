import TestSupport
import Testing

/// When a view goes its models go, whatever was done with them.
@MainActor struct LeakTests {
    enum Use: CaseIterable {
        case sheet, alert, dialog, menu, picker, link, destination, valueDestination, tabs, split, toolbar
        case actions, timeline, reader, scrollReader, gesture, canvas, table, outline, widget, animation,
            editor
    }

    struct Owner: View {
        let use: Use
        @State var model: ReleaseTests.Tracked
        @State private var isOn = false
        @State private var widget = Widget()

        var body: some View { VStack { AnyView(content) } }

        private var text: Text { Text(model.text) }
        private var button: some View { Button(model.text) { withAnimation { isOn.toggle() } } }

        @ViewBuilder private var content: some View {
            @Bindable var model = model
            switch use {
            case .sheet: button.sheet(isPresented: $isOn, onDismiss: { _ = text }, content: { button })
            case .alert: button.alert("", isPresented: $isOn) { button }
            case .dialog: button.confirmationDialog("", isPresented: $isOn) { button }
            case .menu: Menu("") { button }
            case .picker: Picker("", selection: $model.text) { text.tag("a") }
            case .link: NavigationLink("") { button }
            case .destination: button.navigationDestination(isPresented: $isOn) { button }
            case .valueDestination:
                NavigationLink("", value: 1).navigationDestination(for: Int.self) { _ in button }
            case .tabs: TabView { ForEach(0..<2) { _ in button.tabItem { text } } }
            case .split: HSplitView { ForEach(0..<2) { _ in button } }
            case .toolbar: text.toolbar { button }.navigationTitle(model.text)
            case .actions:
                text.onAppear { _ = text }.onChange(of: isOn) { _ = text }.keyCommand("", key: "k") {
                    _ = text
                }
            case .timeline: TimelineView(.periodic(from: .now, by: 3600)) { _ in button }
            case .reader: GeometryReader { _ in button }
            case .scrollReader:
                ScrollViewReader { proxy in List { button.id(1).onAppear { proxy.scrollTo(1) } } }
            case .gesture: text.gesture(DragGesture().onChanged { _ in _ = text }).focusable()
            case .canvas: Canvas { context, _ in context.draw(text, at: .zero) }
            case .table: Table([RowStateTests.Item(id: 0)]) { TableColumn("") { _ in button } }
            case .outline:
                List([RowStateTests.Item(id: 0, children: [.init(id: 1)])], children: \.children) { _ in
                    button
                }
            case .widget:
                WidgetView(widget).onAppear {
                    widget.addSubview(HostingWidget { [model] in Text(model.text) })
                }
            case .animation: button.opacity(isOn ? 0.5 : 1).animation(.linear.repeatForever(), value: isOn)
            case .editor: TextEditor(text: $model.text)
            }
        }
    }

    @Test(arguments: Use.allCases, [false, true])
    func `a view's model goes with it`(use: Use, goesWhileInUse: Bool) {
        let (census, shown) = (ReleaseTests.Census(), ReleaseTests.Model())
        let screen = TestScreen(width: 30, height: 8) {
            NavigationStack {
                Recomputed {
                    if shown.isShown { Owner(use: use, model: ReleaseTests.Tracked(census)) }
                    KeyHints()
                }
            }
        }
        screen.press(.return)
        if !goesWhileInUse { screen.press(.escape) }
        #expect(census.living.load(ordering: .relaxed) > 0)
        shown.isShown = false
        screen.update()
        // A screen that was pushed stays until the user leaves it.
        screen.press(.escape)
        screen.advance(by: .seconds(1))
        #expect(census.living.load(ordering: .relaxed) == 0)
    }
}
