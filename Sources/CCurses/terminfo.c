#include "wide_curses.h"

#include "terminal_description.h"

// The casts are for older versions of ncurses, which do not declare these names constant.

bool cellui_terminfo_load(const char *name) {
    // Together these keep LINES and COLUMNS out, yet give a size to a description that has none, such as the
    // Linux console's. ncurses cannot start a screen without one.
    use_env(false);
#if CELLUI_HAS_CURSES_SCREEN
    use_tioctl(true);
#endif
    int status;
    // With a status to report to, setupterm neither prints nor exits.
    return setupterm((char *)name, -1, &status) == OK;
}

bool cellui_terminfo_flag(const char *capability) { return tigetflag((char *)capability) > 0; }

int cellui_terminfo_number(const char *capability) { return tigetnum((char *)capability); }

static char expansion[128];
static size_t expansion_length;

static int expand(int byte) {
    if (byte != 0 && expansion_length + 1 < sizeof expansion) expansion[expansion_length++] = (char)byte;
    return byte;
}

const char *cellui_terminfo_string(const char *capability) {
    const char *value = tigetstr((char *)capability);
    expansion_length = 0;
    // -1 is for a name that the description does not know, as is usual for an extension.
    if (value != NULL && value != (char *)-1) tputs(value, 1, expand);
    expansion[expansion_length] = '\0';
    return expansion;
}
