/// A picture of an asset catalogue. The `CellAssets` plug-in makes these.
public struct ImageResource: Hashable, Sendable {
    let name: String

    /// Creates a reference to the picture with a name.
    public init(name: String, bundle: Bundle? = nil) {
        self.name = name
    }
}

extension Image {
    /// Creates the image that `Image(name)` would.
    public init(_ resource: ImageResource) {
        self.init(resource.name)
    }
}
