#define _GNU_SOURCE

#include "tty.h"
#include "capture.h"
#include "device.h"
#include "signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum { released, held, releasing };

/// How long a dying process waits for a stalled terminal or thread, in milliseconds.
enum { fatal_signal_timeout = 1000 };

static atomic_int state = released;
static pid_t holder;
static struct termios shell_modes;
static char exit_sequence[512];

static int tty = -1;
static int null_device = -1;
/// Frames are written here. It is the terminal while that is held, and the null device otherwise.
static int frames = -1;

static void point_frames_at(int target) {
    dup2(target, frames);
    fcntl(frames, F_SETFD, FD_CLOEXEC);
}

int cellui_tty_descriptor(void) {
    if (tty >= 0) return tty;
    // Started with a standard stream closed, the process would open our files in its place.
    do null_device = open("/dev/null", O_RDWR | O_CLOEXEC);
    while (null_device >= 0 && null_device <= STDERR_FILENO);
    tty = open("/dev/tty", O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (tty < 0) {
        close(null_device);
        return -1;
    }
    frames = fcntl(null_device, F_DUPFD_CLOEXEC, 0);
    atexit(cellui_tty_release);
    return tty;
}

void cellui_tty_size(int *columns, int *rows) {
    struct winsize size;
    if (ioctl(tty, TIOCGWINSZ, &size) != 0) return;
    *columns = size.ws_col;
    *rows = size.ws_row;
}

void cellui_tty_reassert_modes(void) {
    struct termios raw = shell_modes;
    raw.c_iflag &= ~(BRKINT | ICRNL | IGNCR | INLCR | ISTRIP | IXON | PARMRK);
    raw.c_oflag &= ~OPOST;
    raw.c_lflag &= ~(ECHO | ECHONL | ICANON | IEXTEN);
    // Ctrl-C and Ctrl-Z are keys that the app may take. Ctrl-\ stays a signal: the way out of a hung app.
    raw.c_cc[VINTR] = raw.c_cc[VSUSP] = _POSIX_VDISABLE;
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(tty, TCSANOW, state == held ? &raw : &shell_modes);
}

static void write_exit_sequence(int timeout) {
    if (cellui_device_write_all(tty, exit_sequence, strlen(exit_sequence), timeout)) return;
    // The terminal has stalled. Dropping the frames that it has yet to read leaves room for what it will need.
    tcflush(tty, TCOFLUSH);
    cellui_device_write_all(tty, exit_sequence, strlen(exit_sequence), timeout);
}

static void restore(int timeout) {
    // A forked child inherits our handlers, but the terminal is not its to give back.
    if (getpid() != holder) return;
    int expected = held;
    if (!atomic_compare_exchange_strong(&state, &expected, releasing)) {
        for (int waited = 0; state == releasing && waited < fatal_signal_timeout; waited++) poll(NULL, 0, 1);
        return;
    }
    // If some child has taken the foreground, changing the modes would otherwise stop us.
    sigset_t background_output, mask;
    sigemptyset(&background_output);
    sigaddset(&background_output, SIGTTOU);
    pthread_sigmask(SIG_BLOCK, &background_output, &mask);

    point_frames_at(null_device);
    tcsetattr(tty, TCSANOW, &shell_modes);
    write_exit_sequence(timeout);
    // Unread mouse reports would be typed into the shell.
    tcflush(tty, TCIFLUSH);
    cellui_capture_end(tty, timeout);
    cellui_signal_end_handling();
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
    state = released;
}

static void restore_before_death(void) { restore(fatal_signal_timeout); }

bool cellui_tty_hold(const char *sequence) {
    fflush(stdout);
    // Draining stops a background job, which must not take the modes of the shell's line editor for its own.
    while (tcdrain(tty) != 0) {
        if (errno != EINTR) return false;
    }
    if (tcgetattr(tty, &shell_modes) != 0) return false;
    snprintf(exit_sequence, sizeof exit_sequence, "%s", sequence);
    holder = getpid();
    cellui_signal_begin_handling(restore_before_death);
    point_frames_at(tty);
    state = held;
    cellui_capture_begin();
    cellui_tty_reassert_modes();
    return true;
}

void cellui_tty_release(void) {
    fflush(stdout);
    restore(cellui_no_timeout);
}

ssize_t cellui_tty_write(const void *bytes, size_t count) { return write(frames, bytes, count); }
