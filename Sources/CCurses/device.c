#define _GNU_SOURCE

#include "device.h"
#include "support.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __APPLE__
#include <sys/stat.h>
#include <sys/sysctl.h>
#endif

enum { path_capacity = 256 };

static atomic_int write_timeout = cellui_no_timeout;

static int open_path(const char *path) { return open(path, O_RDWR | O_NOCTTY | O_CLOEXEC); }

/// macOS cannot poll /dev/tty, so a terminal is opened by its own name wherever that is known.
static int reopen(int stream) {
    char path[path_capacity];
    return ttyname_r(stream, path, sizeof path) == 0 && strcmp(path, "/dev/tty") != 0 ? open_path(path) : -1;
}

static int open_controlling_terminal(void) {
#ifdef __APPLE__
    struct kinfo_proc process;
    size_t size = sizeof process;
    if (sysctl((int[]){CTL_KERN, KERN_PROC, KERN_PROC_PID, getpid()}, 4, &process, &size, NULL, 0) != 0) return -1;
    const char *name = process.kp_eproc.e_tdev == -1 ? NULL : devname(process.kp_eproc.e_tdev, S_IFCHR);
    if (name == NULL) return -1;
    char path[path_capacity];
    snprintf(path, sizeof path, "/dev/%s", name);
    return open_path(path);
#else
    return open_path("/dev/tty");
#endif
}

int cellui_device_open(void) {
    int device = -1;
    for (int stream = STDERR_FILENO; stream >= STDIN_FILENO && device < 0; stream--) {
        // Only the controlling terminal tells its foreground group.
        if (tcgetpgrp(stream) >= 0) device = reopen(stream);
    }
    if (device < 0) device = open_controlling_terminal();
    for (int stream = STDERR_FILENO; stream >= STDIN_FILENO && device < 0; stream--) {
        if (!isatty(stream) || (device = reopen(stream)) >= 0) continue;
        // After `su` the device belongs to another user.
        if ((fcntl(stream, F_GETFL) & O_ACCMODE) == O_RDWR) device = fcntl(stream, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    }
    return device;
}

void cellui_device_set_timeout(int timeout) { write_timeout = timeout; }

bool cellui_device_write_all(int device, const char *bytes, size_t count) {
    for (int64_t last_progress = cellui_now(); count > 0;) {
        ssize_t written = write(device, bytes, count);
        if (written > 0) {
            bytes += written;
            count -= written;
            last_progress = cellui_now();
            continue;
        }
        int timeout = write_timeout;
        if (errno != EAGAIN && errno != EINTR) return false;
        if (timeout != cellui_no_timeout && cellui_now() - last_progress >= timeout) return false;
        poll(&(struct pollfd){.fd = device, .events = POLLOUT}, 1, 10);
    }
    return true;
}

bool cellui_device_write_string(int device, const char *string) {
    return cellui_device_write_all(device, string, strlen(string));
}
