// Include this first: the switches have to come before any system header.
#define _GNU_SOURCE
#define NCURSES_WIDECHAR 1
#define NCURSES_NOMACROS 1

#if !__has_include(<curses.h>)
#error "CellUI needs the ncurses headers: install libncurses-dev (Debian, Ubuntu) or ncurses-devel (Fedora)"
#endif
// Not in an #else: a missing file ends the compilation, so dozens of errors do not bury the one above.
#include <curses.h>
#include <term.h>

// Drawing through curses takes the extended colours of ncurses 6.1. From an older one, such as macOS has, only
// terminfo is used.
#if NCURSES_VERSION_PATCH >= 20180127 && !defined(__APPLE__)
#define CELLUI_HAS_CURSES_SCREEN 1
#else
#define CELLUI_HAS_CURSES_SCREEN 0
#endif
