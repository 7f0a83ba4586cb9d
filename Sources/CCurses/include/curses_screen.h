// ncurses, as the part that turns rows of cells into the fewest bytes for the user's kind of terminal.
// It writes to a file that the caller reads, and never touches the terminal itself.
#ifndef CELLUI_CURSES_SCREEN_H
#define CELLUI_CURSES_SCREEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

/// In a derived terminal description, this number plus 0xRRGGBB is a 24-bit colour.
static const int cellui_first_direct_color = 256;

/// A derived description sets a colour with this byte, the colour's number in decimal, and `f` for the foreground or
/// `b` for the background. The caller puts the terminal's own sequence in their place.
static const uint8_t cellui_color_mark = 1;

typedef struct {
    /// Padded with zeros.
    uint32_t scalars[5];
    /// From the lowest bit: bold, dim, italic, underline, reverse, strikethrough.
    uint32_t attributes;
    int32_t pair;
} cellui_cell;

/// The loaded description with direct colour, strikethrough, a safe last column and no scrolling, as a value
/// for `TERMINFO`. The caller frees it.
char *_Nullable cellui_terminfo_derive(const char *name);

/// Starts ncurses on the description `name`, which is looked up in `terminfo` if that is not null.
/// Always false before ncurses 6.1.
bool cellui_screen_open(const char *name, const char *_Nullable terminfo);
void cellui_screen_close(void);

/// Empties the screen and gives it a size. The next update starts by clearing the terminal.
void cellui_screen_reset(int column_count, int row_count);

int cellui_screen_pair_count(void);
void cellui_screen_define_pair(int pair, int foreground, int background);

/// The next update then starts by clearing the terminal.
void cellui_screen_forget_pairs(void);

/// Writes `count` characters, none for the second half of a wide one, and blanks the row from `blank_from`.
void cellui_screen_put_row(int row, const cellui_cell *cells, int count, int blank_from);

/// Makes ncurses believe that the rows from `top` to before `bottom` have moved up by `distance`, or down if that
/// is negative, and that the cursor is at the top left. No row may be waiting for an update.
void cellui_screen_assume_scrolled(int top, int bottom, int distance);

/// Works out what brings the terminal up to date, and returns the number of bytes, which wait for
/// `cellui_screen_take_output`. With a negative `cursor_row` the cursor is left where drawing ends.
size_t cellui_screen_update(int cursor_column, int cursor_row);
size_t cellui_screen_take_output(void *buffer, size_t count);

/// Makes ncurses believe that the terminal is blank and its cursor at the top left, and sends nothing.
void cellui_screen_assume_blank(void);

#pragma clang assume_nonnull end

#endif
