import CellMarkdown

/// Shows standard input as it arrives. Finished blocks pass into the scrollback, and only the last few are live.
struct StreamView: View {
    @State private var stream: BlockStream = BlockStream()
    @Environment(\.scrollback) private var scrollback: Scrollback
    @Environment(\.quit) private var quit: QuitAction

    var body: some View {
        column(of: stream.pending).task {
            var status: Int32 = 0
            do {
                for try await text in StreamView.standardInput() { retire(stream.append(text)) }
            } catch {
                FileHandle.standardError.write(Data("mdview: \(error)\n".utf8))
                status = 1
            }
            retire(stream.finish())
            quit(status: status)
        }
    }

    private func column(of parts: [BlockStream.Part]) -> some View {
        VStack(alignment: .leading, spacing: 0) { ForEach(Array(parts.enumerated()), id: \.offset) { $1 } }
    }

    private func retire(_ parts: [BlockStream.Part]) {
        for part in parts { scrollback.append { part } }
    }

    /// Reading blocks, so it has a thread to itself.
    private nonisolated static func standardInput() -> AsyncThrowingStream<String, any Error> {
        AsyncThrowingStream { continuation in
            Thread.detachNewThread {
                do {
                    var input = try TextInput(path: nil)
                    while let text = try input.read() { continuation.yield(text) }
                    continuation.finish()
                } catch {
                    continuation.finish(throwing: error)
                }
            }
        }
    }
}
