/// A picture as UIKit holds one. It is never decoded: it shows as a symbol, a name or a placeholder.
public final class UIImage: Hashable, Sendable {
    fileprivate let image: Image
    private let data: Data?

    private init(_ image: Image, data: Data? = nil) {
        self.image = image
        self.data = data
    }

    /// Creates an empty picture.
    public convenience init() {
        self.init(Image(systemName: "photo"))
    }

    /// Creates a picture that shows as `Image(name)` does.
    public convenience init?(named name: String) {
        self.init(Image(name))
    }

    /// Creates a picture that shows as `Image(systemName:)` does.
    public convenience init?(systemName: String) {
        self.init(Image(systemName: systemName))
    }

    /// Creates a picture that keeps some data, if there is any.
    public convenience init?(data: Data) {
        guard !data.isEmpty else { return nil }
        self.init(Image(systemName: "photo"), data: data)
    }

    /// Creates a picture that keeps a file's data.
    public convenience init?(contentsOfFile path: String) {
        self.init(data: FileManager.default.contents(atPath: path) ?? Data())
    }

    /// The data that the picture was made from, in the format that it came in.
    public func pngData() -> Data? { data }

    /// The data that the picture was made from, in the format that it came in.
    public func jpegData(compressionQuality: CGFloat) -> Data? { data }

    /// Whether the two are the same object.
    public static func == (left: UIImage, right: UIImage) -> Bool { left === right }

    /// Hashes the object's identity.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}

extension Image {
    /// Creates an image from UIKit's.
    public init(uiImage: UIImage) {
        self = uiImage.image
    }
}
