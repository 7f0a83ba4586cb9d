#include "wide_curses.h"

#include "curses_screen.h"

#if CELLUI_HAS_CURSES_SCREEN
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

// Rows are written straight into `newscr`, the screen that `doupdate` is to show. With one window, `stdscr` and
// `wnoutrefresh` would only add a copy.
static SCREEN *screen;
static FILE *output;
static cchar_t *row_buffer;
/// For each row, the column from which it is known to be blank.
static int *row_ends;

static FILE *open_scratch_file(void) {
#ifdef __linux__
    return fdopen(memfd_create("cellui-frame", MFD_CLOEXEC), "w+");
#else
    FILE *file = tmpfile();
    if (file != NULL) fcntl(fileno(file), F_SETFD, FD_CLOEXEC);
    return file;
#endif
}

static void discard_output(void) { lseek(fileno(output), 0, SEEK_SET); }

/// ncurses takes over any of these signals that has no handler, and knows nothing of our terminal modes.
static SCREEN *start_leaving_signals_alone(const char *name) {
    const int signals[] = {SIGTSTP, SIGINT, SIGTERM, SIGWINCH};
    struct sigaction actions[4];
    for (int i = 0; i < 4; i++) sigaction(signals[i], NULL, &actions[i]);
    // Finding this one taken, it also stops switching it off and on around every update.
    signal(SIGTSTP, SIG_IGN);
    SCREEN *result = newterm(name, output, output);
    for (int i = 0; i < 4; i++) sigaction(signals[i], &actions[i], NULL);
    return result;
}

static SCREEN *start_with_description(const char *name, const char *terminfo) {
    const char *current = getenv("TERMINFO");
    char *original = current != NULL ? strdup(current) : NULL;
    setenv("TERMINFO", terminfo, true);
    SCREEN *result = start_leaving_signals_alone(name);
    original != NULL ? setenv("TERMINFO", original, true) : unsetenv("TERMINFO");
    free(original);
    return result;
}

bool cellui_screen_open(const char *name, const char *terminfo) {
    if (output == NULL) output = open_scratch_file();
    if (output == NULL) return false;
    screen = terminfo != NULL ? start_with_description(name, terminfo) : start_leaving_signals_alone(name);
    if (screen == NULL) return false;
    start_color();
    use_default_colors();
    typeahead(-1);
    // This is for a stock description. A derived one has no way to scroll.
    idlok(stdscr, true);
    // Inserting and deleting characters can split a wide one.
    idcok(stdscr, false);
    // Nothing is drawn in it, and at the screen's size it would be resized along with that.
    wresize(stdscr, 1, 1);
    // Until it has been resumed once, ncurses flushes its output after every move of the cursor.
    endwin();
    doupdate();
    cellui_screen_assume_blank();
    return true;
}

void cellui_screen_close(void) {
    endwin();
    delscreen(screen);
    discard_output();
    screen = NULL;
}

void cellui_screen_reset(int column_count, int row_count) {
    row_buffer = realloc(row_buffer, sizeof *row_buffer * column_count);
    free(row_ends);
    row_ends = calloc(row_count, sizeof *row_ends);
    resize_term(row_count, column_count);
    werase(newscr);
    clearok(curscr, true);
}

int cellui_screen_pair_count(void) { return COLOR_PAIRS; }

void cellui_screen_define_pair(int pair, int foreground, int background) {
    init_extended_pair(pair, foreground, background);
}

void cellui_screen_forget_pairs(void) { reset_color_pairs(); }

static attr_t attributes_of(const cellui_cell *cell) {
    static const attr_t meanings[] = {A_BOLD, A_DIM, A_ITALIC, A_UNDERLINE, A_REVERSE, A_PROTECT};
    attr_t attributes = A_NORMAL;
    for (uint32_t bits = cell->attributes; bits != 0; bits &= bits - 1) {
        attributes |= meanings[__builtin_ctz(bits)];
    }
    return attributes;
}

static bool starts_style(const cellui_cell *cells, int i) {
    return i == 0 || cells[i].pair != cells[i - 1].pair || cells[i].attributes != cells[i - 1].attributes;
}

/// Writes the row if a `chtype` can hold each of its cells. ncurses then need not ask for their widths.
static bool put_ascii_cells(int row, const cellui_cell *cells, int count) {
    chtype characters[count], style = A_NORMAL;
    for (int i = 0; i < count; i++) {
        if (cells[i].scalars[0] >= 0x80 || cells[i].scalars[1] != 0 || cells[i].pair > 0xFF) return false;
        if (starts_style(cells, i)) style = attributes_of(&cells[i]) | COLOR_PAIR(cells[i].pair);
        characters[i] = cells[i].scalars[0] | style;
    }
    mvwaddchnstr(newscr, row, 0, characters, count);
    return true;
}

static void put_any_cells(int row, const cellui_cell *cells, int count) {
    cchar_t style;
    for (int i = 0; i < count; i++) {
        int pair = cells[i].pair;
        if (starts_style(cells, i)) setcchar(&style, L" ", attributes_of(&cells[i]), 0, &pair);
        row_buffer[i] = style;
        // Copied directly: setcchar is slow, and would end an emoji sequence at its second emoji.
        _Static_assert(sizeof cells->scalars <= sizeof style.chars, "ncurses holds too few scalars in a cell");
        memcpy(row_buffer[i].chars, cells[i].scalars, sizeof cells->scalars);
    }
    mvwadd_wchnstr(newscr, row, 0, row_buffer, count);
}

void cellui_screen_put_row(int row, const cellui_cell *cells, int count, int blank_from) {
    if (count > 0 && !put_ascii_cells(row, cells, count)) put_any_cells(row, cells, count);
    // Clearing has ncurses look at the whole row again, so only where something may be left.
    if (blank_from < row_ends[row] && wmove(newscr, row, blank_from) == OK) wclrtoeol(newscr);
    row_ends[row] = blank_from;
}

/// Moves only the columns in use, through a window that shares them.
static void scroll_unnoticed(WINDOW *parent, int top, int height, int width, int distance) {
    WINDOW *part = derwin(parent, height, width, top, 0);
    scrollok(part, true);
    wscrl(part, distance);
    delwin(part);
    untouchwin(parent);
}

void cellui_screen_assume_scrolled(int top, int bottom, int distance) {
    int gap = abs(distance), kept = bottom - top - gap, width = 1;
    int *ends = row_ends + top;
    for (int i = 0; i < bottom - top; i++) width = ends[i] > width ? ends[i] : width;
    scroll_unnoticed(curscr, top, bottom - top, width, distance);
    scroll_unnoticed(newscr, top, bottom - top, width, distance);
    memmove(distance > 0 ? ends : ends + gap, distance > 0 ? ends + gap : ends, sizeof *ends * kept);
    memset(distance > 0 ? ends + kept : ends, 0, sizeof *ends * gap);
    cellui_screen_update(0, 0);
    discard_output();
}

size_t cellui_screen_update(int cursor_column, int cursor_row) {
    leaveok(newscr, cursor_row < 0);
    if (cursor_row >= 0) wmove(newscr, cursor_row, cursor_column);
    doupdate();
    off_t length = lseek(fileno(output), 0, SEEK_CUR);
    return length > 0 ? (size_t)length : 0;
}

size_t cellui_screen_take_output(void *buffer, size_t count) {
    ssize_t taken = pread(fileno(output), buffer, count, 0);
    discard_output();
    return taken > 0 ? (size_t)taken : 0;
}

void cellui_screen_assume_blank(void) {
    werase(newscr);
    clearok(curscr, true);
    cellui_screen_update(0, 0);
    discard_output();
}
#endif
