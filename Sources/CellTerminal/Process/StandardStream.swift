internal import CCurses

/// Standard output, through the C library's buffer, so that the order with `print` is kept.
package enum StandardStream {
    /// Writes and flushes.
    package static func write(_ text: String) {
        var text: String = text
        text.withUTF8 { bytes in bytes.baseAddress.map { cellui_write_standard_output($0, bytes.count) } }
    }

    /// Has each printed line sent as it ends, as on a terminal.
    package static func bufferByLine() {
        cellui_buffer_standard_output_by_line()
    }

    /// Also while an app has captured it.
    package static var isErrorOnTerminal: Bool { cellui_tty_shows_standard_error() }

    package static var isPipe: Bool { cellui_standard_output_is_pipe() }
}
