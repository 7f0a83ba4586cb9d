// Standard output when it is a pipe, as in `app | cat`, whose reader may print to our terminal at any time.
#ifndef CELLUI_PIPED_OUTPUT_H
#define CELLUI_PIPED_OUTPUT_H

/// Before the full screen is taken: flushes standard output, unless it is a buffered pipe. That keeps what it holds,
/// and up to a megabyte more, until the terminal is given back.
void cellui_settle_standard_output(void);

#endif
