import CellUI

/// What the chart modifiers around a chart have said.
struct ChartOptions {
    struct AxisOptions {
        var scale: ScaleOptions = ScaleOptions()
        var visibility: Visibility = .automatic
        var marks: [AxisMarksDescription]?
        var title: (content: AnyView, position: AnnotationPosition, alignment: Alignment?)?
        var style: ((ChartAxisContent) -> AnyView)?
        var selection: Selection?
        var rangeSelection: RangeSelection?
    }

    struct Styles {
        var domain: [Datum]?
        var range: [AnyShapeStyle] = []
        var gradient: Gradient?
        var mapping: ((Datum) -> AnyShapeStyle?)?
    }

    struct Legend {
        var visibility: Visibility = .automatic
        var position: AnnotationPosition = .automatic
        var alignment: Alignment?
        var content: AnyView?
    }

    struct Scrolling {
        var isEnabled: Bool = false
        var length: Double?
        var initialStart: Datum?
        var start: Selection?
    }

    /// A binding, whatever the type of its value.
    struct Selection {
        let get: () -> Datum?
        let set: (Datum?) -> Void
    }

    struct RangeSelection {
        let set: ((Datum, Datum)?) -> Void
    }

    struct Layer {
        let alignment: Alignment
        let content: (ChartProxy) -> AnyView
    }

    var x: AxisOptions = AxisOptions()
    var y: AxisOptions = AxisOptions()
    var styles: Styles = Styles()
    var symbols: [Datum: Character] = [:]
    var strokes: [Datum: StrokeStyle] = [:]
    var legend: Legend = Legend()
    var scrolling: Scrolling = Scrolling()
    var angleSelection: Selection?
    var plotStyle: ((ChartPlotContent) -> AnyView)?
    var overlays: [Layer] = []
    var backgrounds: [Layer] = []

    subscript(axis: Axis) -> AxisOptions {
        get { axis == .horizontal ? x : y }
        set { if axis == .horizontal { x = newValue } else { y = newValue } }
    }
}

struct ScaleOptions {
    var domain: _Domain = _Domain()
    var type: ScaleType = .linear
}

extension EnvironmentValues {
    private struct ChartOptionsKey: EnvironmentKey {
        static var defaultValue: ChartOptions { ChartOptions() }
    }

    var chartOptions: ChartOptions {
        get { self[ChartOptionsKey.self] }
        set { self[ChartOptionsKey.self] = newValue }
    }
}

extension View {
    func chartOption(_ change: @escaping (inout ChartOptions) -> Void) -> some View {
        transformEnvironment(\.chartOptions, transform: change)
    }
}
