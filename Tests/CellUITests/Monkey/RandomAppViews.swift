import TestSupport

/// The model of a random app, and a record of what its rows have been seen to hold.
@MainActor @Observable final class MonkeyWorld {
    /// One element in one pane.
    struct Place: Hashable {
        let pane: Int
        let id: Int
    }

    let data: MonkeyData
    var selection: Int?
    var wantedFocus: (place: Place, serial: Int)?

    @ObservationIgnored var serials: [Place: Int] = [:]
    @ObservationIgnored var lostState: [Place] = []
    @ObservationIgnored var bindings: [(id: Int, text: Binding<String>)] = []
    @ObservationIgnored weak var widgets: Widget?
    @ObservationIgnored var removedWidget: Widget?
    let census = MonkeyCensus()

    init(data: MonkeyData) {
        self.data = data
    }
}

/// Counts the rows' models that are alive, by id.
final class MonkeyCensus {
    var living: [Int: Int] = [:]
    var born = 0
}

final class RowModel {
    let serial: Int
    private let id: Int
    private let census: MonkeyCensus

    init(id: Int, census: MonkeyCensus) {
        census.born += 1
        (serial, self.id, self.census) = (census.born, id, census)
        census.living[id, default: 0] += 1
    }

    deinit { census.living[id] = census.living[id].flatMap { $0 > 1 ? $0 - 1 : nil } }
}

struct MonkeyRow: View {
    enum Kind: CaseIterable {
        case text, field, toggle, sheet, alert, link, destination, menu, picker, disclosure, scroller
    }

    let kind: Kind
    let place: MonkeyWorld.Place
    let world: MonkeyWorld
    let focus: FocusState<MonkeyWorld.Place?>.Binding
    @Binding var item: MonkeyItem
    @State var model: RowModel
    @State private var isOn = false
    @State private var draft = ""

    var body: some View {
        VStack(alignment: .leading) {
            AnyView(control)
            ForEach(1..<item.height) { Text("·\($0)") }
        }
        .transition(place.id.isMultiple(of: 2) ? .opacity : .slide)
        .onAppear {
            if let old = world.serials.updateValue(model.serial, forKey: place), old != model.serial {
                world.lostState.append(place)
            }
            world.bindings.append((place.id, $item.text))
        }
        .onDisappear { _ = model }
    }

    @ViewBuilder private var control: some View {
        let title = "r\(place.id)"
        switch kind {
        case .text: Text(title)
        case .field: Self.field($item.text, id: place.id).focused(focus, equals: place)
        case .toggle: Toggle(title, isOn: $isOn.animation())
        case .sheet:
            Button(title) { isOn = true }.sheet(isPresented: $isOn) { TextField("draft", text: $draft) }
        case .alert: Button(title) { isOn = true }.alert(title, isPresented: $isOn) { Button("OK") {} }
        case .link: NavigationLink(title) { Self.field($item.text, id: place.id) }
        case .destination:
            Button(title) { isOn = true }.navigationDestination(isPresented: $isOn) { Text(title) }
        case .menu: Menu(title) { Button("more") { draft += "m" } }
        case .picker: Picker(title, selection: $draft) { ForEach(["", "p"], id: \.self) { Text("(\($0))") } }
        case .disclosure: DisclosureGroup(title) { Self.field($item.text, id: place.id) }
        case .scroller:
            ScrollView { LazyVStack { ForEach(0..<9) { Text("\(title) \($0)") } } }.frame(height: 2)
        }
    }

    private static func field(_ text: Binding<String>, id: Int) -> some View {
        TextField("f\(id)", text: text).accessibilityIdentifier("\(id)")
    }
}

struct MonkeyPane: View {
    enum Kind: CaseIterable {
        case list, selectingList, sections, stack, strip, grid, form, table, outline, listInScrollView
    }

    struct Branch: Identifiable {
        let id: Int
        var children: [Branch]?
    }

    let index: Int
    let kind: Kind
    let rowKind: MonkeyRow.Kind
    @Bindable var world: MonkeyWorld
    @FocusState private var focus: MonkeyWorld.Place?

    var body: some View {
        VStack { AnyView(container) }
            .accessibilityIdentifier("pane \(index)")
            .onChange(of: world.wantedFocus?.serial) {
                if let place = world.wantedFocus?.place, place.pane == index { focus = place }
            }
    }

    @ViewBuilder private var container: some View {
        @Bindable var data = world.data
        let rows = ForEach($data.items, content: row)
        switch kind {
        case .list: List { rows }
        case .selectingList: List(selection: $world.selection) { rows }
        case .sections: List { Section("head") { rows.padding(.leading) } }
        case .stack: ScrollView { LazyVStack(pinnedViews: .sectionHeaders) { Section("pinned") { rows } } }
        case .strip: ScrollView(.horizontal) { LazyHStack(alignment: .top) { rows } }
        case .grid: ScrollView { LazyVGrid(columns: [GridItem(.adaptive(minimum: 12))]) { rows } }
        case .form: Form { rows }
        case .table: Table(data.items, selection: $world.selection) { TableColumn("Item") { row(id: $0.id) } }
        case .outline:
            let tree = (1...3).map { group in
                Branch(
                    id: -group,
                    children: data.items.filter { $0.id % 3 == group - 1 }.map { Branch(id: $0.id) })
            }
            List(tree, children: \.children) { branch in VStack { row(id: branch.id) } }
        case .listInScrollView:
            ScrollView {
                Text("above")
                List { rows }
            }
        }
    }

    private func row(_ item: Binding<MonkeyItem>) -> MonkeyRow {
        MonkeyRow(
            kind: rowKind, place: MonkeyWorld.Place(pane: index, id: item.id), world: world, focus: $focus,
            item: item,
            model: RowModel(id: item.id, census: world.census))
    }

    @ViewBuilder private func row(id: Int) -> some View {
        if let offset = world.data.items.firstIndex(where: { $0.id == id }) {
            row(Bindable(world.data).items[offset])
        } else {
            Text("group")
        }
    }
}

struct MonkeyShell: View {
    enum Kind: CaseIterable {
        case single, stacked, tabs, split, widget
    }

    final class Frame: Widget {
        override func sizeThatFits(_ size: CGSize) -> CGSize { size }

        override func layoutSubviews() {
            for subview in subviews { subview.frame = bounds }
        }
    }

    let kind: Kind
    let panes: [MonkeyPane]
    @State private var frame = Frame()

    var body: some View {
        NavigationStack {
            switch kind {
            case .single: panes[0]
            case .stacked: VStack { ForEach(0..<2) { panes[$0].border() } }
            case .tabs: TabView { ForEach(0..<2) { index in panes[index].tabItem { Text("tab \(index)") } } }
            case .split: HSplitView { ForEach(0..<2) { panes[$0] } }
            case .widget:
                WidgetView(frame).onAppear { [frame, pane = panes[0]] in
                    guard pane.world.widgets == nil else { return }
                    pane.world.widgets = frame
                    frame.addSubview(HostingWidget { pane })
                }
            }
        }
    }
}
