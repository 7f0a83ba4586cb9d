// terminfo: what the user's kind of terminal can do.
#ifndef CELLUI_TERMINAL_DESCRIPTION_H
#define CELLUI_TERMINAL_DESCRIPTION_H

#include <stdbool.h>

#pragma clang assume_nonnull begin

/// Loads a terminal's description for the calls below. False if the system has none of that name.
bool cellui_terminfo_load(const char *name);
bool cellui_terminfo_flag(const char *capability);
int cellui_terminfo_number(const char *capability);

/// The capability's bytes without their delays, or "" if it is absent. Valid until the next call.
const char *cellui_terminfo_string(const char *capability);

#pragma clang assume_nonnull end

#endif
