#define _GNU_SOURCE

#include "region.h"
#include "device.h"
#include "region_lines.h"
#include "signal_notices.h"
#include "signals.h"
#include "support.h"

#include <errno.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/// In milliseconds: how long lines wait for the next frame, and how long a lock can be held for one frame.
enum { hold_back_time = 50, lock_timeout = 1000 };

static atomic_flag is_locked = ATOMIC_FLAG_INIT;
/// The terminal, or -1 while there is no region.
static int terminal = -1;
static int region_height;
/// When the synchronized update that holds lines back was begun, or 0.
static _Atomic int64_t hold_back_start;

/// The end of a frame that the terminal has yet to take.
static char *unsent;
static size_t unsent_count;

/// The timeout is for a crash of the thread that holds the lock.
static void lock(void) {
    int64_t deadline = cellui_now() + lock_timeout;
    while (atomic_flag_test_and_set(&is_locked) && cellui_now() < deadline) poll(NULL, 0, 1);
    cellui_device_write_all(terminal, unsent, unsent_count);
    unsent_count = 0;
}

/// Returns how many bytes are dealt with. What a vanished terminal refuses is dropped.
static size_t write_what_fits(const char *bytes, size_t count) {
    ssize_t written = count > 0 ? write(terminal, bytes, count) : 0;
    return written >= 0 ? (size_t)written : errno == EAGAIN || errno == EINTR ? 0 : count;
}

void cellui_region_begin(int device) {
    terminal = device;
    region_height = 0;
}

bool cellui_region_try_lock(void) {
    if (atomic_flag_test_and_set(&is_locked)) return false;
    size_t written = write_what_fits(unsent, unsent_count);
    unsent_count -= written;
    if (unsent_count == 0) return true;
    memmove(unsent, unsent + written, unsent_count);
    atomic_flag_clear(&is_locked);
    return false;
}

int cellui_region_height(void) { return region_height; }

bool cellui_region_write_and_unlock(const void *bytes, size_t count, int height) {
    size_t written = write_what_fits(bytes, count);
    if (written < count) {
        unsent = realloc(unsent, count - written);
        unsent_count = count - written;
        memcpy(unsent, (const char *)bytes + written, unsent_count);
    }
    region_height = height;
    if (height > 0) hold_back_start = 0;
    atomic_flag_clear(&is_locked);
    return written == count;
}

void cellui_region_write_lines(const char *lines, size_t count) {
    lock();
    bool was_shown = region_height > 0;
    if (was_shown) {
        cellui_device_write_string(terminal, "\033[?2026h");
        cellui_device_write_string(terminal, cellui_erase_below);
        region_height = 0;
        hold_back_start = cellui_now();
    }
    cellui_device_write_all(terminal, lines, count);
    atomic_flag_clear(&is_locked);
    if (was_shown) cellui_signal_post_notice(cellui_region_erased_notice);
}

int cellui_region_show_overdue_lines(void) {
    if (hold_back_start == 0) return -1;
    if (cellui_now() - hold_back_start < hold_back_time) return hold_back_time;
    lock();
    if (atomic_exchange(&hold_back_start, 0) != 0) cellui_device_write_string(terminal, "\033[?2026l");
    atomic_flag_clear(&is_locked);
    return -1;
}

void cellui_region_end(const char *last_frame) {
    lock();
    if (last_frame != NULL) {
        cellui_device_write_string(terminal, "\033[?2026h");
        cellui_device_write_string(terminal, cellui_erase_below);
        cellui_device_write_string(terminal, last_frame);
    } else {
        while (region_height-- > 0 && cellui_device_write_string(terminal, "\r\n")) continue;
        cellui_device_write_string(terminal, cellui_erase_below);
    }
    terminal = -1;
    region_height = 0;
    hold_back_start = 0;
    atomic_flag_clear(&is_locked);
}
