// Finding the terminal's device, and writing to it from code that may be in a signal handler.
#ifndef CELLUI_DEVICE_H
#define CELLUI_DEVICE_H

#include <stdbool.h>
#include <stddef.h>

/// Timeouts are in milliseconds.
enum { cellui_no_timeout = -1 };

/// Opens the controlling terminal, or else the terminal of a standard stream, as under `su -c` and `setsid`.
/// Returns -1 if there is neither. The descriptor may share its status flags with the shell's.
int cellui_device_open(void);

/// Sets how long `cellui_device_write_all` waits for a terminal that takes nothing, also in calls under way.
void cellui_device_set_timeout(int timeout);

/// Writes until all is written, the terminal has gone or the timeout has passed. Async-signal-safe.
bool cellui_device_write_all(int device, const char *bytes, size_t count);
bool cellui_device_write_string(int device, const char *string);

#endif
