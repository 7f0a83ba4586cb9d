/// Stands in for the module's name, which code writes where a type of its own hides one of these.
///
///     struct Flow: SwiftUI.Layout { … }
///
/// For a name that is not here, write `CellUI.` instead.
public enum SwiftUI {
    /// CellUI's `Alert`.
    public typealias Alert = CellUI.Alert
    /// CellUI's `Alignment`.
    public typealias Alignment = CellUI.Alignment
    /// CellUI's `AlignmentID`.
    public typealias AlignmentID = CellUI.AlignmentID
    /// CellUI's `Anchor`.
    public typealias Anchor = CellUI.Anchor
    /// CellUI's `Angle`.
    public typealias Angle = CellUI.Angle
    /// CellUI's `Animatable`.
    public typealias Animatable = CellUI.Animatable
    /// CellUI's `AnimatablePair`.
    public typealias AnimatablePair = CellUI.AnimatablePair
    /// CellUI's `Animation`.
    public typealias Animation = CellUI.Animation
    /// CellUI's `AnyLayout`.
    public typealias AnyLayout = CellUI.AnyLayout
    /// CellUI's `AnyTransition`.
    public typealias AnyTransition = CellUI.AnyTransition
    /// CellUI's `AnyView`.
    public typealias AnyView = CellUI.AnyView
    /// CellUI's `App`.
    public typealias App = CellUI.App
    /// CellUI's `AppStorage`.
    public typealias AppStorage = CellUI.AppStorage
    /// CellUI's `AsyncImage`.
    public typealias AsyncImage = CellUI.AsyncImage
    /// CellUI's `Axis`.
    public typealias Axis = CellUI.Axis
    /// CellUI's `Binding`.
    public typealias Binding = CellUI.Binding
    /// CellUI's `Button`.
    public typealias Button = CellUI.Button
    /// CellUI's `Capsule`.
    public typealias Capsule = CellUI.Capsule
    /// CellUI's `Circle`.
    public typealias Circle = CellUI.Circle
    /// CellUI's `Color`.
    public typealias Color = CellUI.Color
    /// CellUI's `ColorPicker`.
    public typealias ColorPicker = CellUI.ColorPicker
    /// CellUI's `ContentMode`.
    public typealias ContentMode = CellUI.ContentMode
    /// CellUI's `CoordinateSpace`.
    public typealias CoordinateSpace = CellUI.CoordinateSpace
    /// CellUI's `DatePicker`.
    public typealias DatePicker = CellUI.DatePicker
    /// CellUI's `Divider`.
    public typealias Divider = CellUI.Divider
    /// CellUI's `Edge`.
    public typealias Edge = CellUI.Edge
    /// CellUI's `EdgeInsets`.
    public typealias EdgeInsets = CellUI.EdgeInsets
    /// CellUI's `Ellipse`.
    public typealias Ellipse = CellUI.Ellipse
    /// CellUI's `EmptyAnimatableData`.
    public typealias EmptyAnimatableData = CellUI.EmptyAnimatableData
    /// CellUI's `EmptyView`.
    public typealias EmptyView = CellUI.EmptyView
    /// CellUI's `Environment`.
    public typealias Environment = CellUI.Environment
    /// CellUI's `EnvironmentKey`.
    public typealias EnvironmentKey = CellUI.EnvironmentKey
    /// CellUI's `EnvironmentValues`.
    public typealias EnvironmentValues = CellUI.EnvironmentValues
    /// CellUI's `Font`.
    public typealias Font = CellUI.Font
    /// CellUI's `ForEach`.
    public typealias ForEach = CellUI.ForEach
    /// CellUI's `Form`.
    public typealias Form = CellUI.Form
    /// CellUI's `GeometryProxy`.
    public typealias GeometryProxy = CellUI.GeometryProxy
    /// CellUI's `GeometryReader`.
    public typealias GeometryReader = CellUI.GeometryReader
    /// CellUI's `Gradient`.
    public typealias Gradient = CellUI.Gradient
    /// CellUI's `Grid`.
    public typealias Grid = CellUI.Grid
    /// CellUI's `GridItem`.
    public typealias GridItem = CellUI.GridItem
    /// CellUI's `GridLayout`.
    public typealias GridLayout = CellUI.GridLayout
    /// CellUI's `GridRow`.
    public typealias GridRow = CellUI.GridRow
    /// CellUI's `Group`.
    public typealias Group = CellUI.Group
    /// CellUI's `HStack`.
    public typealias HStack = CellUI.HStack
    /// CellUI's `HStackLayout`.
    public typealias HStackLayout = CellUI.HStackLayout
    /// CellUI's `HorizontalAlignment`.
    public typealias HorizontalAlignment = CellUI.HorizontalAlignment
    /// CellUI's `HorizontalEdge`.
    public typealias HorizontalEdge = CellUI.HorizontalEdge
    /// CellUI's `Image`.
    public typealias Image = CellUI.Image
    /// CellUI's `Label`.
    public typealias Label = CellUI.Label
    /// CellUI's `Layout`.
    public typealias Layout = CellUI.Layout
    /// CellUI's `LayoutDirection`.
    public typealias LayoutDirection = CellUI.LayoutDirection
    /// CellUI's `LayoutProperties`.
    public typealias LayoutProperties = CellUI.LayoutProperties
    /// CellUI's `LayoutSubview`.
    public typealias LayoutSubview = CellUI.LayoutSubview
    /// CellUI's `LayoutSubviews`.
    public typealias LayoutSubviews = CellUI.LayoutSubviews
    /// CellUI's `LayoutValueKey`.
    public typealias LayoutValueKey = CellUI.LayoutValueKey
    /// CellUI's `LazyHGrid`.
    public typealias LazyHGrid = CellUI.LazyHGrid
    /// CellUI's `LazyHStack`.
    public typealias LazyHStack = CellUI.LazyHStack
    /// CellUI's `LazyVGrid`.
    public typealias LazyVGrid = CellUI.LazyVGrid
    /// CellUI's `LazyVStack`.
    public typealias LazyVStack = CellUI.LazyVStack
    /// CellUI's `Link`.
    public typealias Link = CellUI.Link
    /// CellUI's `List`.
    public typealias List = CellUI.List
    /// CellUI's `Menu`.
    public typealias Menu = CellUI.Menu
    /// CellUI's `NavigationLink`.
    public typealias NavigationLink = CellUI.NavigationLink
    /// CellUI's `NavigationPath`.
    public typealias NavigationPath = CellUI.NavigationPath
    /// CellUI's `NavigationStack`.
    public typealias NavigationStack = CellUI.NavigationStack
    /// CellUI's `Path`.
    public typealias Path = CellUI.Path
    /// CellUI's `Picker`.
    public typealias Picker = CellUI.Picker
    /// CellUI's `PreferenceKey`.
    public typealias PreferenceKey = CellUI.PreferenceKey
    /// CellUI's `ProgressView`.
    public typealias ProgressView = CellUI.ProgressView
    /// CellUI's `ProposedViewSize`.
    public typealias ProposedViewSize = CellUI.ProposedViewSize
    /// CellUI's `Rectangle`.
    public typealias Rectangle = CellUI.Rectangle
    /// CellUI's `RoundedRectangle`.
    public typealias RoundedRectangle = CellUI.RoundedRectangle
    /// CellUI's `Scene`.
    public typealias Scene = CellUI.Scene
    /// CellUI's `ScrollPosition`.
    public typealias ScrollPosition = CellUI.ScrollPosition
    /// CellUI's `ScrollView`.
    public typealias ScrollView = CellUI.ScrollView
    /// CellUI's `Section`.
    public typealias Section = CellUI.Section
    /// CellUI's `Shape`.
    public typealias Shape = CellUI.Shape
    /// CellUI's `ShapeStyle`.
    public typealias ShapeStyle = CellUI.ShapeStyle
    /// CellUI's `Slider`.
    public typealias Slider = CellUI.Slider
    /// CellUI's `Spacer`.
    public typealias Spacer = CellUI.Spacer
    /// CellUI's `State`.
    public typealias State = CellUI.State
    /// CellUI's `StateObject`.
    public typealias StateObject = CellUI.StateObject
    /// CellUI's `Tab`.
    public typealias Tab = CellUI.Tab
    /// CellUI's `TabView`.
    public typealias TabView = CellUI.TabView
    /// CellUI's `Table`.
    public typealias Table = CellUI.Table
    /// CellUI's `Text`.
    public typealias Text = CellUI.Text
    /// CellUI's `TextAlignment`.
    public typealias TextAlignment = CellUI.TextAlignment
    /// CellUI's `TextField`.
    public typealias TextField = CellUI.TextField
    /// CellUI's `TimelineView`.
    public typealias TimelineView = CellUI.TimelineView
    /// CellUI's `Toggle`.
    public typealias Toggle = CellUI.Toggle
    /// CellUI's `Transaction`.
    public typealias Transaction = CellUI.Transaction
    /// CellUI's `UnitPoint`.
    public typealias UnitPoint = CellUI.UnitPoint
    /// CellUI's `VStack`.
    public typealias VStack = CellUI.VStack
    /// CellUI's `VStackLayout`.
    public typealias VStackLayout = CellUI.VStackLayout
    /// CellUI's `VectorArithmetic`.
    public typealias VectorArithmetic = CellUI.VectorArithmetic
    /// CellUI's `VerticalAlignment`.
    public typealias VerticalAlignment = CellUI.VerticalAlignment
    /// CellUI's `VerticalEdge`.
    public typealias VerticalEdge = CellUI.VerticalEdge
    /// CellUI's `View`.
    public typealias View = CellUI.View
    /// CellUI's `ViewBuilder`.
    public typealias ViewBuilder = CellUI.ViewBuilder
    /// CellUI's `ViewDimensions`.
    public typealias ViewDimensions = CellUI.ViewDimensions
    /// CellUI's `ViewModifier`.
    public typealias ViewModifier = CellUI.ViewModifier
    /// CellUI's `ViewSpacing`.
    public typealias ViewSpacing = CellUI.ViewSpacing
    /// CellUI's `ViewThatFits`.
    public typealias ViewThatFits = CellUI.ViewThatFits
    /// CellUI's `ZStack`.
    public typealias ZStack = CellUI.ZStack
    /// CellUI's `ZStackLayout`.
    public typealias ZStackLayout = CellUI.ZStackLayout
}
