#define _GNU_SOURCE

#include "capture.h"
#include "device.h"
#include "region_lines.h"
#include "standard_output.h"
#include "support.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { capacity = 1 << 20 };

static char ring[capacity];
/// The number of bytes captured and not shown; the ring holds the last of them.
static size_t total;
static atomic_flag is_ring_in_use = ATOMIC_FLAG_INIT;
static atomic_bool is_streaming;
/// Has the collecting thread stand back, which under a flood of output would otherwise always hold the lock.
static atomic_bool is_ending;

static int terminal = -1;
static int ends[2] = {-1, -1};
/// By descriptor, the originals of the captured streams.
static int originals[STDERR_FILENO + 1] = {-1, -1, -1};

/// How to start the `cat` that takes the pipe over. A signal handler could not allocate these.
static posix_spawn_file_actions_t relay_files;
static posix_spawnattr_t relay_attributes;

/// A signal handler may not use a mutex. The collecting thread takes no signals, so it always lets go.
static void lock_ring(void) {
    while (atomic_flag_test_and_set(&is_ring_in_use)) poll(NULL, 0, 1);
}

/// Writes the whole lines, and keeps an unfinished one unless it fills the ring or must be ended.
static void stream_lines(bool ends_line) {
    size_t count = total;
    while (count > 0 && ring[count - 1] != '\n') count--;
    if (count < total && (ends_line || (count == 0 && total == capacity - 1))) {
        ring[total++] = '\n';
        count = total;
    }
    if (count == 0) return;
    cellui_region_write_lines(ring, count);
    total -= count;
    memmove(ring, ring + count, total);
}

/// Returns what `read` does.
static ssize_t collect_some(void) {
    // While streaming the ring never wraps, and keeps room for a line break.
    size_t room = capacity - total % capacity - is_streaming;
    ssize_t count = read(ends[0], ring + total % capacity, room);
    if (count <= 0) return count;
    total += count;
    if (is_streaming) stream_lines(false);
    return count;
}

/// Runs until its pipe is handed over.
static void *collect(void *argument) {
    int source = (int)(intptr_t)argument;
    for (bool is_ours = true; is_ours;) {
        poll(&(struct pollfd){.fd = source, .events = POLLIN}, 1, cellui_region_show_overdue_lines());
        while (is_ending) poll(NULL, 0, 1);
        lock_ring();
        is_ours = source == ends[0];
        if (is_ours) collect_some();
        atomic_flag_clear(&is_ring_in_use);
    }
    close(source);
    return NULL;
}

static void prepare_relay(int stream) {
    static bool is_prepared;
    if (is_prepared) {
        posix_spawn_file_actions_destroy(&relay_files);
    } else {
        // In a process group of its own, the Ctrl-C that ends the app does not end it.
        posix_spawnattr_init(&relay_attributes);
        posix_spawnattr_setflags(&relay_attributes, POSIX_SPAWN_SETPGROUP);
    }
    is_prepared = true;
    posix_spawn_file_actions_init(&relay_files);
    posix_spawn_file_actions_adddup2(&relay_files, ends[0], STDIN_FILENO);
    // The other stream may be a pipe whose reader waits for it to close.
    posix_spawn_file_actions_adddup2(&relay_files, stream, stream == STDOUT_FILENO ? STDERR_FILENO : STDOUT_FILENO);
}

static bool start_collecting(int stream) {
    if (ends[0] >= 0) return true;
    pthread_t thread;
    lock_ring();
    bool has_started =
        cellui_make_pipe(ends) && cellui_start_thread_without_signals(&thread, collect, (void *)(intptr_t)ends[0]);
    atomic_flag_clear(&is_ring_in_use);
    if (!has_started) return false;
    pthread_detach(thread);
    prepare_relay(stream);
    return true;
}

/// A file or another terminal is left alone.
static bool leads_to_terminal(int stream) {
    struct stat ours, theirs;
    // Only the controlling terminal tells its foreground group, under whichever name it was opened.
    if (tcgetpgrp(stream) >= 0) return true;
    return isatty(stream) && fstat(terminal, &ours) == 0 && fstat(stream, &theirs) == 0 &&
           ours.st_rdev == theirs.st_rdev;
}

void cellui_capture_begin(int device, bool streams) {
    lock_ring();
    terminal = device;
    // A child may have printed since the last release, and more than a stream leaves room for.
    if (streams && total >= capacity - 1) total = 0;
    is_streaming = streams;
    atomic_flag_clear(&is_ring_in_use);
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        if (!leads_to_terminal(stream) || !start_collecting(stream)) continue;
        // On a pipe stdio would hold lines back, and a crash would lose them.
        if (stream == STDOUT_FILENO) cellui_buffer_standard_output_by_line();
        originals[stream] = fcntl(stream, F_DUPFD_CLOEXEC, 0);
        dup2(ends[1], stream);
    }
}

bool cellui_capture_has(int stream) { return originals[stream] >= 0; }

static void replay(void) {
    size_t next = 0;
    if (total > capacity) {
        next = total - capacity;
        while (next < total && (ring[next % capacity] & 0xC0) == 0x80) next++;
    }
    while (next < total) {
        size_t until_wrap = capacity - next % capacity;
        size_t count = total - next < until_wrap ? total - next : until_wrap;
        if (!cellui_device_write_all(terminal, ring + next % capacity, count)) break;
        next += count;
    }
    total = 0;
}

void cellui_capture_end(void) {
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        if (originals[stream] < 0) continue;
        dup2(originals[stream], stream);
        close(originals[stream]);
        originals[stream] = -1;
    }
    is_ending = true;
    lock_ring();
    // Bounded, because a child may still be printing.
    ssize_t count;
    for (size_t collected = 0; collected < capacity && (count = collect_some()) > 0;) collected += count;
    is_streaming ? stream_lines(true) : replay();
    is_streaming = false;
    atomic_flag_clear(&is_ring_in_use);
    is_ending = false;
}

void cellui_capture_hand_over(void) {
    if (ends[0] < 0) return;
    is_ending = true;
    lock_ring();
    close(ends[1]);
    // The end of the file means that no child holds the pipe.
    bool is_in_use = collect_some() != 0;
    replay();
    if (is_in_use) {
        fcntl(ends[0], F_SETFL, 0);
        posix_spawn(NULL, "/bin/cat", &relay_files, &relay_attributes, (char *[]){"cat", NULL}, (char *[]){NULL});
    }
    ends[0] = ends[1] = -1;
    atomic_flag_clear(&is_ring_in_use);
    is_ending = false;
}
