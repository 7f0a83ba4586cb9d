// The C library's standard output, which Swift's concurrency checking keeps out of reach.
#ifndef CELLUI_STANDARD_OUTPUT_H
#define CELLUI_STANDARD_OUTPUT_H

#include <stdbool.h>
#include <stddef.h>

#pragma clang assume_nonnull begin

/// Writes and flushes.
void cellui_write_standard_output(const void *bytes, size_t count);
void cellui_buffer_standard_output_by_line(void);

/// A pipe's reader, as in `app | cat`, may print to our terminal at any time.
bool cellui_standard_output_is_pipe(void);

/// Before the full screen is taken: flushes standard output, unless it is a buffered pipe. That keeps what it holds,
/// and up to a megabyte more, until the terminal is given back.
void cellui_settle_standard_output(void);

#pragma clang assume_nonnull end

#endif
