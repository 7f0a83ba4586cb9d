// With an ncurses that is too old to draw through, no screen opens, and so the other calls are never made.
#include "wide_curses.h"

#include "curses_screen.h"

#if !CELLUI_HAS_CURSES_SCREEN
char *cellui_terminfo_derive(const char *name) { return NULL; }
bool cellui_screen_open(const char *name, const char *terminfo) { return false; }
void cellui_screen_close(void) {}
void cellui_screen_reset(int column_count, int row_count) {}
int cellui_screen_pair_count(void) { return 0; }
void cellui_screen_define_pair(int pair, int foreground, int background) {}
void cellui_screen_forget_pairs(void) {}
void cellui_screen_put_row(int row, const cellui_cell *cells, int count, int blank_from) {}
void cellui_screen_assume_scrolled(int top, int bottom, int distance) {}
size_t cellui_screen_update(int cursor_column, int cursor_row) { return 0; }
size_t cellui_screen_take_output(void *buffer, size_t count) { return 0; }
void cellui_screen_assume_blank(void) {}
#endif
