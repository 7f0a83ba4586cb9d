// What Swift code needs of the signal handlers.
#ifndef CELLUI_SIGNAL_NOTICES_H
#define CELLUI_SIGNAL_NOTICES_H

/// The notice that printed lines have taken the place of an inline region. No signal has this number.
static const int cellui_region_erased_notice = 0;

/// While the terminal is held, each SIGWINCH, SIGTSTP and SIGCONT can be read here as a byte. Non-blocking.
int cellui_signal_descriptor(void);

/// Gives the calling thread a spare stack, without which no handler runs when its own overflows.
void cellui_signal_guard_thread(void);

#endif
