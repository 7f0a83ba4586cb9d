#define _GNU_SOURCE

#include "standard_output.h"
#include "support.h"

#include <poll.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>
#ifndef __APPLE__
#include <stdio_ext.h>
#endif

/// How long the reader of the pipe is given to catch up, in milliseconds.
enum { reader_timeout = 200 };

/// False if the app has asked for its output to be sent at once.
static bool is_fully_buffered(void) {
#ifdef __APPLE__
    return !(stdout->_flags & (__SLBF | __SNBF));
#else
    return !__flbf(stdout) && __fbufsize(stdout) != 1;
#endif
}

static size_t buffer_size(void) {
#ifdef __APPLE__
    return stdout->_bf._size;
#else
    return __fbufsize(stdout);
#endif
}

/// Changing the buffer flushes it, so meanwhile the stream leads to a pipe of ours, from which it is filled again.
static void enlarge_buffer(void) {
    static char buffer[1 << 20];
    int detour[2];
    // More than this might not fit the pipe. The buffer is then ours already, or the app's own.
    if (buffer_size() > 16384 || !cellui_make_pipe(detour)) return;
    int original = dup(STDOUT_FILENO);
    dup2(detour[1], STDOUT_FILENO);
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    // glibc only takes up all of a new buffer once it has flushed something from it.
    putchar('\n');
    fflush(stdout);
    dup2(original, STDOUT_FILENO);
    static char held[1 << 16];
    ssize_t count = read(detour[0], held, sizeof held);
    if (count > 1) fwrite(held, 1, count - 1, stdout);
    close(original);
    close(detour[0]);
    close(detour[1]);
}

/// Lets the reader print what was flushed earlier while the normal screen is still shown.
static void wait_for_reader(void) {
    int64_t deadline = cellui_now() + reader_timeout;
    for (int unread; ioctl(STDOUT_FILENO, FIONREAD, &unread) == 0 && unread > 0 && cellui_now() < deadline;) {
        poll(NULL, 0, 20);
    }
}

void cellui_write_standard_output(const void *bytes, size_t count) {
    fwrite(bytes, 1, count, stdout);
    fflush(stdout);
}

void cellui_buffer_standard_output_by_line(void) {
    fflush(stdout);
    setvbuf(stdout, NULL, _IOLBF, 0);
}

bool cellui_standard_output_is_pipe(void) {
    struct stat status;
    return fstat(STDOUT_FILENO, &status) == 0 && S_ISFIFO(status.st_mode);
}

void cellui_settle_standard_output(void) {
    bool is_pipe = cellui_standard_output_is_pipe();
    is_pipe && is_fully_buffered() ? enlarge_buffer() : (void)fflush(stdout);
    if (is_pipe) wait_for_reader();
}
