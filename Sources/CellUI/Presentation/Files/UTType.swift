#if canImport(UniformTypeIdentifiers)
@_exported import UniformTypeIdentifiers
#else
/// A kind of file, known by its name's extension. Apple's systems have this in UniformTypeIdentifiers.
public struct UTType: Hashable, Sendable {
    /// Nil for a kind that every file is of.
    private let extensions: Set<String>?
    private var isFolder: Bool = false

    private init(listing extensions: String?, isFolder: Bool = false) {
        self.extensions = extensions.map { Set($0.components(separatedBy: " ")) }
        self.isFolder = isFolder
    }

    /// Creates the kind of the files with an extension.
    public init?(filenameExtension: String) {
        extensions = [filenameExtension.lowercased()]
    }

    /// Whether every file of this kind is also of another.
    public func conforms(to type: UTType) -> Bool {
        self == type || type == .item
            || isFolder == type.isFolder
                && type.extensions.map { extensions?.isSubset(of: $0) == true } != false
    }

    /// Any file.
    public static var item: UTType { data }
    /// Any file.
    public static var data: UTType { UTType(listing: nil) }
    /// A folder.
    public static var folder: UTType { UTType(listing: "", isFolder: true) }
    /// Plain text, and common formats that are text.
    public static var text: UTType {
        UTType(listing: "txt text md markdown log csv tsv json xml html yaml yml swift")
    }
    /// Plain text.
    public static var plainText: UTType { UTType(listing: "txt text md markdown log csv tsv swift") }
    /// JSON.
    public static var json: UTType { UTType(listing: "json") }
    /// Comma-separated values.
    public static var commaSeparatedText: UTType { UTType(listing: "csv") }
    /// XML.
    public static var xml: UTType { UTType(listing: "xml") }
    /// PDF.
    public static var pdf: UTType { UTType(listing: "pdf") }
    /// A zip archive.
    public static var zip: UTType { UTType(listing: "zip") }
    /// A picture.
    public static var image: UTType { UTType(listing: "png jpg jpeg gif heic webp tiff bmp svg") }
    /// A PNG picture.
    public static var png: UTType { UTType(listing: "png") }
    /// A JPEG picture.
    public static var jpeg: UTType { UTType(listing: "jpg jpeg") }
    /// A sound.
    public static var audio: UTType { UTType(listing: "mp3 m4a aac wav aiff flac ogg") }
    /// A film.
    public static var movie: UTType { UTType(listing: "mp4 m4v mov avi mkv webm") }
}
#endif
