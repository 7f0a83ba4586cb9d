#define _GNU_SOURCE

#include "capture.h"
#include "device.h"
#include "support.h"

#include <fcntl.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

enum { capacity = 1 << 20 };

static char ring[capacity];
/// The number of bytes captured; the ring holds the last of them.
static size_t total;
static atomic_flag is_ring_in_use = ATOMIC_FLAG_INIT;

static int ends[2] = {-1, -1};
/// By descriptor, the originals of the captured streams.
static int originals[STDERR_FILENO + 1] = {-1, -1, -1};

/// A signal handler may not use a mutex. The collecting thread takes no signals, so it always lets go.
static void lock_ring(void) {
    while (atomic_flag_test_and_set(&is_ring_in_use)) poll(NULL, 0, 1);
}

static bool collect_some(void) {
    ssize_t count = read(ends[0], ring + total % capacity, capacity - total % capacity);
    if (count > 0) total += count;
    return count > 0;
}

static void *collect_for_ever(void *unused) {
    for (;;) {
        poll(&(struct pollfd){.fd = ends[0], .events = POLLIN}, 1, -1);
        lock_ring();
        collect_some();
        atomic_flag_clear(&is_ring_in_use);
    }
}

static bool start_collecting(void) {
    static bool is_collecting;
    pthread_t thread;
    if (is_collecting) return true;
    is_collecting = cellui_make_pipe(ends) && cellui_start_thread_without_signals(&thread, collect_for_ever);
    return is_collecting;
}

void cellui_capture_begin(void) {
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        // Only the controlling terminal has a foreground group. A file or another terminal is left alone.
        if (tcgetpgrp(stream) < 0 || !start_collecting()) continue;
        // On a pipe stdio would hold lines back, and a crash would lose them.
        if (stream == STDOUT_FILENO) setvbuf(stdout, NULL, _IOLBF, 0);
        originals[stream] = fcntl(stream, F_DUPFD_CLOEXEC, 0);
        dup2(ends[1], stream);
    }
}

static void replay(int device, int timeout) {
    size_t next = 0;
    if (total > capacity) {
        next = total - capacity;
        while (next < total && (ring[next % capacity] & 0xC0) == 0x80) next++;
    }
    while (next < total) {
        size_t until_wrap = capacity - next % capacity;
        size_t count = total - next < until_wrap ? total - next : until_wrap;
        if (!cellui_device_write_all(device, ring + next % capacity, count, timeout)) break;
        next += count;
    }
    total = 0;
}

void cellui_capture_end(int device, int timeout) {
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        if (originals[stream] < 0) continue;
        dup2(originals[stream], stream);
        close(originals[stream]);
        originals[stream] = -1;
    }
    lock_ring();
    // Bounded, because a child may still be printing.
    for (size_t start = total; total - start < capacity && collect_some();) continue;
    replay(device, timeout);
    atomic_flag_clear(&is_ring_in_use);
}
