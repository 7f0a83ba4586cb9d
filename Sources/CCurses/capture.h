// Keeps what the process and its children print off the screen, and shows the end of it afterwards.
#ifndef CELLUI_CAPTURE_H
#define CELLUI_CAPTURE_H

void cellui_capture_begin(void);

/// Gives the streams back and writes what they caught to `device`. Async-signal-safe.
void cellui_capture_end(int device, int timeout);

#endif
