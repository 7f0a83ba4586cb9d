/// A picture from the network. A terminal could not show it, so nothing is fetched, and it is a placeholder at once.
public struct AsyncImage<Content: View>: View {
    private let phase: AsyncImagePhase
    private let content: (AsyncImagePhase) -> Content

    /// Creates a view of the picture's phase, which is `success` if there is an address.
    public init(
        url: URL?, scale: CGFloat = 1, transaction: Transaction = Transaction(),
        @ViewBuilder content: @escaping (AsyncImagePhase) -> Content
    ) {
        (phase, self.content) = (url == nil ? .empty : .success(Image(systemName: "photo")), content)
    }

    /// Creates the picture.
    public init(url: URL?, scale: CGFloat = 1) where Content == Image {
        self.init(url: url) { _ in Image(systemName: "photo") }
    }

    /// Creates a view of the picture, or with no address the placeholder.
    public init<Loaded: View, Placeholder: View>(
        url: URL?, scale: CGFloat = 1, @ViewBuilder content: @escaping (Image) -> Loaded,
        @ViewBuilder placeholder: @escaping () -> Placeholder
    ) where Content == _ConditionalContent<Loaded, Placeholder> {
        self.init(url: url) { phase in
            if let image = phase.image { content(image) } else { placeholder() }
        }
    }

    /// The content for the phase.
    public var body: some View { content(phase) }
}

/// How far an ``AsyncImage`` has got.
public enum AsyncImagePhase: Sendable {
    /// There is no picture yet.
    case empty
    /// There is a picture.
    case success(Image)
    /// There will be none.
    case failure(any Error)

    /// The picture, if there is one.
    public var image: Image? { if case .success(let image) = self { image } else { nil } }

    /// The error, if there is one.
    public var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
}
