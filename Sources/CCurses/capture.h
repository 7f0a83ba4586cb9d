// Keeps what the process and its children print to the terminal from landing on the app's screen.
#ifndef CELLUI_CAPTURE_H
#define CELLUI_CAPTURE_H

#include <stdbool.h>

/// With `is_streaming`, each line goes above the inline region as it comes. Otherwise the last megabyte is kept.
void cellui_capture_begin(int device, bool is_streaming);

/// Whether standard output, or standard error, is being captured.
bool cellui_capture_has(int stream);

/// Gives the streams back and writes what has not been shown. Async-signal-safe.
void cellui_capture_end(void);

/// After `cellui_capture_end`, lets children that still print to the capture reach the terminal, for as long as
/// they live. Async-signal-safe.
void cellui_capture_hand_over(void);

#endif
