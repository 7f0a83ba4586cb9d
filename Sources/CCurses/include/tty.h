// Holding the terminal, and giving it back however the process ends. This is in C because giving it back has to be
// safe inside a signal handler.
#ifndef CELLUI_TTY_H
#define CELLUI_TTY_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#pragma clang assume_nonnull begin

/// The terminal, open for the life of the process and non-blocking while it is held, or -1 if there is none.
int cellui_tty_descriptor(void);

/// Whether standard error leads to a terminal, directly or through the capture.
bool cellui_tty_shows_standard_error(void);

/// Leaves its arguments alone if the terminal has gone.
void cellui_tty_size(int *columns, int *rows);

/// Whatever ends the hold, be it `exit`, a signal or a crash, writes this.
void cellui_tty_set_exit_sequence(const char *sequence);

/// Whatever ends the hold first reads this many answers to a request for the device's attributes, if they come
/// within `timeout` milliseconds from now. They would otherwise be typed into the shell.
void cellui_tty_expect_answers(int count, int timeout);

/// Makes the terminal raw, captures what the process prints to it and handles signals. A background job stops here
/// until it is brought to the foreground. False if the terminal cannot be had.
bool cellui_tty_hold(bool is_inline);

typedef struct {
    /// The terminal will not be held again in this run.
    bool is_final;
    /// A stalled terminal is not waited for.
    bool is_urgent;
} cellui_release_options;

/// Undoes `cellui_tty_hold` and shows the captured output. `last_frame` takes the place of an inline region.
void cellui_tty_release(const char *last_frame, cellui_release_options options);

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
