// Pipes, threads and the clock as the rest of this target needs them.
#ifndef CELLUI_SUPPORT_H
#define CELLUI_SUPPORT_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

/// A pipe that children do not inherit and whose reading end does not block.
bool cellui_make_pipe(int ends[2]);

/// Starts a thread to which no signal is delivered.
bool cellui_start_thread_without_signals(pthread_t *thread, void *(*body)(void *), void *argument);

/// Milliseconds on a clock that never goes back. Async-signal-safe.
int64_t cellui_now(void);

#endif
