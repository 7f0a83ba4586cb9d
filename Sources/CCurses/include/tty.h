// Holding the controlling terminal, and giving it back however the process ends. This is in C because
// giving it back has to be safe inside a signal handler.
#ifndef CELLUI_TTY_H
#define CELLUI_TTY_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#pragma clang assume_nonnull begin

/// The controlling terminal, non-blocking and open for the life of the process, or -1 if there is none.
int cellui_tty_descriptor(void);

/// Leaves its arguments alone if the terminal has gone.
void cellui_tty_size(int *columns, int *rows);

/// Makes the terminal raw, captures what the process prints to it and handles signals. Whatever ends the
/// hold, be it `exit`, a signal or a crash, first writes `exit_sequence`. A background job stops here until it is
/// brought to the foreground. False if the terminal cannot be had.
bool cellui_tty_hold(const char *exit_sequence);

/// Undoes `cellui_tty_hold` and shows the captured output. Does nothing if the terminal is not held.
void cellui_tty_release(void);

/// Undoes what another process has done to the modes: raw while the terminal is held, else the shell's.
void cellui_tty_reassert_modes(void);

/// `write` to the held terminal. Once it is released, by any thread, the bytes go nowhere.
ssize_t cellui_tty_write(const void *bytes, size_t count);

#ifdef __linux__
/// A new descriptor that polls as readable whenever `descriptor` does, but cannot be read. -1 on failure.
int cellui_open_readiness(int descriptor);
#endif

#pragma clang assume_nonnull end

#endif
