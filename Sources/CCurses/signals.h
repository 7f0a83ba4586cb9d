// The signal handlers that are installed while the terminal is held.
#ifndef CELLUI_SIGNALS_H
#define CELLUI_SIGNALS_H

/// `before_death` runs in the handler of any signal that is about to end the process.
void cellui_signal_begin_handling(void (*before_death)(void));

/// Makes a byte readable at `cellui_signal_descriptor`.
void cellui_signal_post_notice(int notice);

/// Async-signal-safe.
void cellui_signal_end_handling(void);

#endif
