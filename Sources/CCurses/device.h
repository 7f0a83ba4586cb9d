// Writing to the terminal's device from code that may be in a signal handler.
#ifndef CELLUI_DEVICE_H
#define CELLUI_DEVICE_H

#include <stdbool.h>
#include <stddef.h>

/// Timeouts are in milliseconds.
enum { cellui_no_timeout = -1 };

/// Writes until all is written, the terminal has gone, or it has taken nothing for `timeout`. Async-signal-safe.
bool cellui_device_write_all(int device, const char *bytes, size_t count, int timeout);

#endif
